/**
 * However an encounter ends, Rage is paid and the record is archived. The fight is copied to its archive before the
 * Combat is deleted, and the archive holds the work until it is done, so whichever GM is active next can finish it.
 */
import { t } from "../compat/i18n.ts";
import { characterModel } from "../data/character/model.ts";
import type { Book, Change } from "../data/fight/book.ts";
import { fightModel } from "../data/fight/models.ts";
import { whenMigrated } from "../data/migrations/world.ts";
import { postRolls, rollFaces } from "../dice/index.ts";
import { caughtUp } from "../rules/combat/amend.ts";
import { nextLedger, restore } from "../rules/combat/ledger.ts";
import { payRage, RAGE_COST_SIDES, rageDebt } from "../rules/combat/rage.ts";
import type { FightRecord } from "../rules/combat/record.ts";
import { findFighter, type Fight } from "../rules/combat/state.ts";
import type { Fighter, Id } from "../rules/fighter.ts";
import { applyPlan } from "./changes/apply.ts";
import { amendArchive, archiveOf, createArchive } from "./archive.ts";
import { changesBetween, isEmpty, noChange } from "./changes/changes.ts";
import { actorAt, storedValue } from "./foundry.ts";
import { seatOf } from "./lookup.ts";
import { carryOut } from "./changes/plans.ts";
import { enqueue, reportFault } from "./queue.ts";
import { recordOf } from "./record.ts";
import { restoreRolling } from "./rolling.ts";
import { fighterOf } from "./roster.ts";
import { currentBook, openPlan } from "./writer/storing.ts";

/** A fight as its Combat last held it. */
interface Ending {
  combat: { id: string | null };
  book: Book;
  settled?: string;
}

/** The fights that this GM has seen deleted, by archive id, in case the active GM drops out before closing them. */
const seenEnding = new Map<string, Ending>();

const isWriter = (): boolean => game.user.isActiveGM;

function endingOf(combat: Combat): Ending | undefined {
  const book = game.user.isGM ? currentBook(combat) : null;
  return book?.begun ? { combat: { id: combat.id }, book, settled: fightModel(combat)?.settled } : undefined;
}

/**
 * The fighters as their actors stand now. The combatants may have gone with their scene, so it goes by the book. A
 * character who left early comes back to pay, unless it has gone to another fight.
 */
function lastFighters({ actors }: Book, fight: Fight): Fighter[] {
  const counted = new Set<string>();
  const leavers = Object.keys(actors).filter((id) => !findFighter(fight, id));
  return [...fight.fighters.map(({ id }) => id), ...leavers].flatMap((id) => {
    const stats = findFighter(fight, id)?.stats;
    const actor = actorAt(actors[id]);
    const now = fighterOf(actor, id, stats?.side ?? "party");
    if (!actor || !now) return stats ?? [];
    const isRepeat = counted.has(actor.uuid);
    counted.add(actor.uuid);
    if (!stats) return !isRepeat && characterModel(actor) && !seatOf(actor) ? now : [];
    // An actor that is in the fight twice has one debt.
    return { ...now, name: stats.name, hidden: stats.hidden, ...(isRepeat && now.rageDebt && { rageDebt: 0 }) };
  });
}

function withShortRests(changes: Change[], fighters: Fighter[], { actors }: Book): Change[] {
  return fighters.flatMap(({ id }) => {
    const actor = actorAt(actors[id]);
    const change = changes.find(({ fighter }) => fighter === id) ?? noChange(id, actor?.uuid ?? "");
    if (actor && characterModel(actor) && !storedValue(actor, "shortRest")) change.set["shortRest"] = [false, true];
    return isEmpty(change) ? [] : [change];
  });
}

async function payArchive(entry: JournalEntry | undefined): Promise<void> {
  const owed = archiveOf(entry)?.owed;
  if (entry && owed && (await applyPlan({ id: `${entry.id}-end`, changes: JSON.parse(owed) }, isWriter)))
    await amendArchive(entry, { owed: "" });
}

async function close({ combat, book, settled }: Ending): Promise<void> {
  const plan = openPlan(combat, book, settled);
  if (plan && !(await carryOut(plan, isWriter))) return;
  const stored = restore(book.ledger);
  const fighters = lastFighters(book, stored);
  // Edits made since a round closed come after it, where they can call for no more rolls.
  const live = stored.phase === "closed" ? nextLedger(book.ledger) : book.ledger;
  const { ledger, fight } = await restoreRolling(caughtUp(live, restore(live), fighters));

  const rageRolls: Record<Id, number[]> = {};
  const rolls: { roll: Roll; actor: Actor.Implementation | null; gmOnly: boolean }[] = [];
  for (const fighter of fight.fighters) {
    const { id, stats } = fighter;
    if (!rageDebt(fighter) || stats.out === "dead") continue;
    const { roll, faces } = await rollFaces(Array.from({ length: rageDebt(fighter) }, () => RAGE_COST_SIDES));
    payRage(fighter, (rageRolls[id] = faces));
    rolls.push({ roll, actor: actorAt(book.actors[id]), gmOnly: !!stats.hidden });
  }
  const paid = fight.fighters.map(({ stats }) => stats);
  const owed = JSON.stringify(withShortRests(changesBetween(fighters, paid, book.actors), fighters, book));
  const record = recordOf(combat, ledger, { rageRolls, last: book.ledger });

  if (!isWriter()) return;
  const entry = game.journal.get(book.id);
  if (entry) await amendArchive(entry, { record: JSON.stringify(record), ending: "", owed });
  else await createArchive(book.id, record, { owed });
  await payArchive(game.journal.get(book.id));
  for (const { roll, ...posting } of rolls)
    await postRolls([roll], { ...posting, flavor: t("IRON.Archive.RageCost"), visibility: "public" });
}

async function finishEnding(id: string): Promise<void> {
  const entry = game.journal.get(id);
  const archive = archiveOf(entry);
  if (archive && !archive.ending) return payArchive(entry);
  // What a GM saw at the deletion may be a write newer than what was copied before it.
  const ending: Ending | undefined = seenEnding.get(id) ?? (archive && JSON.parse(archive.ending));
  if (ending && !game.combats.has(ending.combat.id ?? "")) await close(ending);
}

/** Closes deleted fights, and pays what they still owe, as when the GM who ended one dropped out. */
export function finishEndings(): void {
  if (!game.user.isGM) return;
  void enqueue(async () => {
    await whenMigrated();
    const archives = game.journal.contents.flatMap((entry) => (archiveOf(entry) && entry.id) || []);
    for (const id of new Set([...seenEnding.keys(), ...archives]))
      if (isWriter()) await finishEnding(id).catch(reportFault);
    forgetClosed();
  });
}

/** Call this whenever a journal entry has changed, so that an archive deleted later is not made again. */
export function forgetClosed(): void {
  for (const id of seenEnding.keys()) if (archiveOf(game.journal.get(id))?.ending === "") seenEnding.delete(id);
}

/** Call this on the client that is about to delete a Combat. */
export function prepareEnd(combat: Combat): Promise<void> {
  return enqueue(async () => {
    const ending = game.combats.has(combat.id ?? "") && endingOf(combat);
    if (!ending) return;
    // One may be left from a deletion that a module stopped.
    await game.journal.get(ending.book.id)?.delete();
    await createArchive(ending.book.id, recordOf(combat, ending.book.ledger), { ending: JSON.stringify(ending) });
  });
}

/** Call this when a Combat has been deleted. */
export function endFight(combat: Combat): void {
  const ending = endingOf(combat);
  if (!ending) return;
  seenEnding.set(ending.book.id, ending);
  finishEndings();
}

export function archivedRecord(entry: JournalEntry | undefined): FightRecord | null {
  const archive = archiveOf(entry);
  return archive ? JSON.parse(archive.record) : null;
}
