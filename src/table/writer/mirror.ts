/** Foundry's own round and initiative only mirror the stored fight, and are put back if anyone changes them. */
import { writable } from "../../compat/writable.ts";
import type { StoredFight } from "../../data/fight/stored-fight.ts";
import { findFighter } from "../../rules/combat/state.ts";
import { tableOf, type Table } from "../lookup.ts";
import { tryTwice } from "../queue.ts";
import { isScratch } from "../scratch.ts";

type Fields = Record<string, unknown>;

function roundOf(book: StoredFight | undefined): number {
  return book?.begun ? book.ledger.number : 0;
}

function staleInitiatives({ combat, fight }: Table): { _id: string | null; initiative: number | null }[] {
  return combat.combatants.contents.flatMap(({ id, actorId, token, tokenId, initiative: shown }) => {
    const turn = findFighter(fight, id ?? "")?.turn;
    const initiative = turn?.roll ? turn.initiative : null;
    // One whose token has been deleted is about to be removed, and so is a ghost.
    const isLeaving = initiative === null && (tokenId ? !token : !actorId);
    return initiative === shown || isLeaving ? [] : [{ _id: id, initiative }];
  });
}

/** An initiative that reaches the server after its combatant's removal is stored as a new combatant, of nobody. */
async function removeGhosts(combat: Combat, written: readonly Combatant[]): Promise<void> {
  const isBlank = ({ actorId, tokenId }: Combatant): boolean => !actorId && !tokenId;
  const ghosts = written.flatMap((was) => {
    const now = combat.combatants.get(was.id ?? "");
    return now?.id && isBlank(now) && !isBlank(was) ? now.id : [];
  });
  if (ghosts.length) await writable(combat).deleteEmbeddedDocuments("Combatant", ghosts);
}

/** Tells modules of a change of round as core would, and gives the update's options. Listeners may change both. */
function announceRound(combat: Combat, update: Fields, from: number, to: number): Fields {
  const hooks: { callAll(hook: string, ...args: unknown[]): unknown } = Hooks;
  if (from === 0) {
    hooks.callAll("combatStart", combat, update);
    return {};
  }
  const options = { direction: Math.sign(to - from), worldTime: { delta: (to - from) * CONFIG.time.roundTime } };
  hooks.callAll("combatRound", combat, update, options);
  return options;
}

/** Writes the fight's own data to its Combat, in one update with whatever Foundry's copy of it lacks. */
export async function updateCombat(table: Table, data: Fields): Promise<void> {
  const { combat, book } = table;
  const round = roundOf(book);
  // The stored fight tells a real change of round from a repair, since anyone may have set the Combat's own.
  const from = roundOf(tableOf(combat)?.book);
  const isNewRound = !isScratch(combat) && (from === 0 ? round === 1 : round > 0 && round !== from);
  const isMisplaced = combat.round !== round || (book.begun && combat.turn !== null);
  const combatants = staleInitiatives(table);
  const update = {
    ...((isNewRound || isMisplaced) && { round, turn: null }),
    ...(combatants.length > 0 && { combatants }),
    ...data,
  };
  if (!Object.keys(update).length) return;

  const before = combat.combatants.contents;
  const options = isNewRound ? announceRound(combat, update, from, round) : { turnEvents: false };
  if (!(await writable(combat).update(update, options))) return;
  // The fight waits for neither. Core forgets a token's movement as its turn starts, and here no turn ever does.
  void tryTwice(() => removeGhosts(combat, before));
  if (isNewRound && from > 0) void tryTwice(() => combat.clearMovementHistories());
}
