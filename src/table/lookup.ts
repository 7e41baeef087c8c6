import type { StoredFight } from "../data/fight/stored-fight.ts";
import { fightModel } from "../data/fight/models.ts";
import { mayRoll } from "../rules/combat/roll.ts";
import type { FighterState, Fight } from "../rules/combat/state.ts";
import { viewFor, type FightView, type Viewer } from "../rules/combat/view.ts";
import type { Id } from "../rules/model/values.ts";
import { actorAt } from "./foundry.ts";
import { readStoredFight } from "./read-fight.ts";

/** A Combat, its stored fight and the state replayed from that. It is cached and shared, so do not mutate it. */
export interface Table {
  combat: Combat;
  book: StoredFight;
  fight: Fight;
}

const tables = new WeakMap<Combat, { text: string; table: Table }>();

/** Null for an encounter of another module's type, or with a later version's data. */
export function tableOf(combat: Combat | null | undefined): Table | null {
  const model = fightModel(combat);
  if (!combat || !model || model.isNewer) return null;
  const known = tables.get(combat);
  if (model.book && known?.text === model.book) return known.table;
  const { book, fight } = readStoredFight(combat);
  const table = { combat, book, fight };
  if (model.book) tables.set(combat, { text: model.book, table });
  return table;
}

/** The current user as a `Viewer`, for `viewFor`. */
export function viewerOf(actors: Record<Id, string>): Viewer {
  return game.user.isGM ? "gm" : { owns: ({ id }) => !!actorAt(actors[id])?.isOwner };
}

export function viewOf({ book, fight }: Table): FightView {
  return viewFor(fight, viewerOf(book.actors));
}

/** Identifies the fight's current step. A command that carries it is ignored once the fight has moved on. */
export function stateToken({ round, phase, next, revising, batches, fighters }: Fight): string {
  // Needed because beginning a fight changes no other part of the token.
  const hasDice = fighters.some(({ turn }) => turn.roll);
  const unrolled = phase === "roll" && (!hasDice || fighters.some(mayRoll));
  return [round, phase, next, revising, batches, unrolled].join(" ");
}

export interface SeatAtTable {
  combat: Combat;
  view: FightView;
  fighter: FighterState;
}

/** The fights that have begun. */
export function runningTables(): Table[] {
  const stored = game.combats.contents.flatMap((combat) => (fightModel(combat)?.book && tableOf(combat)) || []);
  return stored.filter(({ book }) => book.begun);
}

/** The running fight that an actor is in, as this user sees it. */
export function seatOf(actor: Actor.Implementation): SeatAtTable | null {
  for (const table of runningTables()) {
    const view = viewOf(table);
    const fighter = view.fighters.find(({ id }) => table.book.actors[id] === actor.uuid);
    if (fighter) return { combat: table.combat, view, fighter };
  }
  return null;
}
