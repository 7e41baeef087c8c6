/** Announces each new round and each pool rolled in a fight, by comparing the user's view with the last one. */
import { tableOf, viewOf, type Table } from "../lookup.ts";
import { isScratch } from "../scratch.ts";
import type { RollReport } from "./reports.ts";

interface Progress {
  round: number;
  /** The pools of those whom the user can see, as text, by fighter. */
  pools: Map<string, string>;
}

const lastSeen = new WeakMap<Combat, Progress>();

function progressOf(table: Table): Progress {
  const { round, fighters } = viewOf(table);
  const pools = new Map(
    fighters.flatMap(({ id, turn }) => (turn.roll ? [[id, JSON.stringify(turn.roll)] as const] : [])),
  );
  return { round: table.book.begun ? round : 0, pools };
}

/** What has happened before this client joined is not announced. */
export function rememberFight(table: Table): void {
  lastSeen.set(table.combat, progressOf(table));
}

export function announceFight(combat: Combat): void {
  const table = isScratch(combat) ? null : tableOf(combat);
  if (!table) return;
  const [before, now] = [lastSeen.get(combat), progressOf(table)];
  lastSeen.set(combat, now);
  const step = now.round - (before?.round ?? 0);
  // An Undo has gone back to an earlier round, whose dice were announced at the time.
  if (step < 0) return;
  const { round, fighters } = viewOf(table);
  if (step > 0) Hooks.callAll("ironThreshold.roundStarted", { combat: combat.id, round });
  // Pools that are rolled before the fight begins belong to round 1.
  const known = round === Math.max(1, before?.round ?? 0) ? before?.pools : undefined;
  for (const { id, stats, turn } of fighters) {
    if (!turn.roll || known?.get(id) === now.pools.get(id)) continue;
    const roller = { name: stats.name ?? "", actor: table.book.actors[id] ?? null };
    const figures = { faces: [...turn.rolled], total: turn.initiative, target: null, success: null };
    const report: RollReport = { kind: "pool", roller, ...figures, combat: combat.id, round };
    Hooks.callAll("ironThreshold.rolled", report);
  }
}
