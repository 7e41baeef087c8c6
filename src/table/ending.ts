/** However an encounter ends, Rage is paid and the record is archived. The archive holds the plan until it is done. */
import { t } from "../compat/i18n.ts";
import { DATA_FORMAT, SYSTEM_ID } from "../constants.ts";
import { characterModel } from "../data/character/model.ts";
import type { Change } from "../data/fight/book.ts";
import { fightModel } from "../data/fight/models.ts";
import { postRolls, rollFaces } from "../dice/index.ts";
import { payRage, RAGE_COST_SIDES, rageDebt } from "../rules/combat/rage.ts";
import type { FightRecord } from "../rules/combat/record.ts";
import type { Id } from "../rules/fighter.ts";
import { applyPlan } from "./apply.ts";
import { changesBetween, isEmpty, noChange } from "./changes.ts";
import { actorAt, createWithId, storedValue, writable } from "./foundry.ts";
import { enqueue } from "./queue.ts";
import { recordOf } from "./record.ts";
import { fighterOf, type Roster } from "./roster.ts";
import { Session } from "./session.ts";
import { finishPlan } from "./writer.ts";

interface Archive {
  format: number;
  /** JSON text, like a fight's book. */
  record: string;
  /** JSON text: the changes still to be made, or "" once they have been. */
  owed: string;
}

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    JournalEntry: { [SYSTEM_ID]: { archive?: Archive } };
  }
}

/** The fighters as their actors stand now. The combatants may have gone with their scene, so it goes by the book. */
function lastRoster({ fight, book }: Pick<Session, "fight" | "book">): Roster {
  const fighters = fight.fighters.map(({ id, stats }) => {
    const { name, side, hidden } = stats;
    const now = fighterOf(actorAt(book.actors[id]), id, side);
    return now ? { ...now, name, hidden } : stats;
  });
  return { fighters, actors: book.actors };
}

function withShortRests(changes: Change[], { actors }: Roster): Change[] {
  return Object.entries(actors).flatMap(([fighter, uuid]) => {
    const change = changes.find((other) => other.fighter === fighter) ?? noChange(fighter, uuid);
    const actor = actorAt(uuid);
    if (actor && characterModel(actor) && !storedValue(actor, "shortRest")) change.set["shortRest"] = [false, true];
    return isEmpty(change) ? [] : [change];
  });
}

async function archive(id: string, record: FightRecord, changes: Change[]): Promise<void> {
  const { escapeHTML } = foundry.utils;
  const names = record.fighters.map(({ name }) => name).join(", ");
  const summary = t("IRON.Archive.Summary", { rounds: record.rounds.length, names });
  const content = [summary, t("IRON.Archive.Hint")].map((words) => `<p>${escapeHTML(words)}</p>`).join("");
  const stored: Archive = { format: DATA_FORMAT, record: JSON.stringify(record), owed: JSON.stringify(changes) };
  await createWithId("JournalEntry", {
    _id: id,
    name: t("IRON.Archive.Name", { date: new Date().toLocaleString(game.i18n.lang) }),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    pages: [{ name: t("IRON.Archive.Page"), type: "text", text: { content } }],
    flags: { [SYSTEM_ID]: { archive: stored } },
  });
}

export function archivedRecord(entry: JournalEntry | undefined): FightRecord | null {
  const stored = game.user.isGM ? entry?.getFlag(SYSTEM_ID, "archive") : undefined;
  return stored ? JSON.parse(stored.record) : null;
}

/** Pays what ended fights still owe, as when the GM who ended one dropped out. */
export async function payArchives(): Promise<void> {
  for (const entry of game.journal.contents) {
    const stored = entry.getFlag(SYSTEM_ID, "archive");
    if (!stored?.owed || stored.format > DATA_FORMAT) continue;
    const plan = { id: `${entry.id}-end`, changes: JSON.parse(stored.owed) };
    if (await applyPlan(plan, () => game.user.isActiveGM))
      await writable(entry).update({ [`flags.${SYSTEM_ID}.archive.owed`]: "" });
  }
}

async function close(combat: Combat): Promise<void> {
  const book = fightModel(combat)?.read();
  const id = combat.id ?? "";
  if (!book?.begun || game.journal.has(id) || !(await finishPlan(combat, () => game.user.isActiveGM))) return;
  const roster = lastRoster(new Session(combat, book, { fighters: [], actors: {} }));
  const session = new Session(combat, book, roster);
  await session.sync();

  const rageRolls: Record<Id, number[]> = {};
  const rolls: { roll: Roll; actor: Actor.Implementation | null; gmOnly: boolean }[] = [];
  for (const fighter of session.fight.fighters) {
    const { stats } = fighter;
    if (!rageDebt(fighter) || stats.out === "dead") continue;
    const { roll, faces } = await rollFaces(Array.from({ length: rageDebt(fighter) }, () => RAGE_COST_SIDES));
    payRage(fighter, (rageRolls[fighter.id] = faces));
    rolls.push({ roll, actor: actorAt(book.actors[fighter.id]), gmOnly: !!stats.hidden });
  }
  const paid = session.fight.fighters.map(({ stats }) => stats);
  await archive(
    id,
    recordOf(session, rageRolls),
    withShortRests(changesBetween(roster.fighters, paid, book.actors), roster),
  );
  await payArchives();
  for (const { roll, ...posting } of rolls)
    await postRolls([roll], { ...posting, flavor: t("IRON.Archive.RageCost"), visibility: "public" });
}

/** Call this when a Combat has been deleted. */
export function endFight(combat: Combat): void {
  if (game.user.isActiveGM) void enqueue(() => close(combat));
}
