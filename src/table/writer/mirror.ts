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
    // Skip a combatant that is about to be removed: its token is deleted, or it is a ghost (see `removeGhosts`).
    const isLeaving = initiative === null && (tokenId ? !token : !actorId);
    return initiative === shown || isLeaving ? [] : [{ _id: id, initiative }];
  });
}

/** Deletes ghosts: blank combatants, made when an initiative update reaches the server after a combatant's removal. */
async function removeGhosts(combat: Combat, written: readonly Combatant[]): Promise<void> {
  const isBlank = ({ actorId, tokenId }: Combatant): boolean => !actorId && !tokenId;
  const ghosts = written.flatMap((was) => {
    const now = combat.combatants.get(was.id ?? "");
    return now?.id && isBlank(now) && !isBlank(was) ? now.id : [];
  });
  if (ghosts.length) await writable(combat).deleteEmbeddedDocuments("Combatant", ghosts);
}

/** Calls core's round-change hooks, and returns the update's options. Listeners may change the update and options. */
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

/** Writes `data` to the Combat, and corrects its round, turn and initiatives in the same update. */
export async function updateCombat(table: Table, data: Fields): Promise<void> {
  const { combat, book } = table;
  const round = roundOf(book);
  // Compare with the stored fight's round, not the Combat's: anyone can set that, and correcting it is no new round.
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
  // Neither is awaited. Core clears a token's movement history when its turn starts, and we never start a turn.
  void tryTwice(() => removeGhosts(combat, before));
  if (isNewRound && from > 0) void tryTwice(() => combat.clearMovementHistories());
}
