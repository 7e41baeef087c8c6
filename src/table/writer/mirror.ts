import { findFighter } from "../../rules/combat/state.ts";
import { writable } from "../foundry.ts";
import type { Table } from "../lookup.ts";

/** Foundry's own round and initiative only mirror the book, and are put back if anyone changes them. */
function mirror({ combat, book, fight }: Table): Record<string, unknown> {
  const round = book.begun ? fight.round : 0;
  const combatants = combat.combatants.contents.flatMap(({ id, initiative: shown }) => {
    const turn = findFighter(fight, id ?? "")?.turn;
    const initiative = turn?.roll ? turn.initiative : null;
    return initiative === shown ? [] : [{ _id: id, initiative }];
  });
  const misplaced = combat.round !== round || (book.begun && combat.turn !== null);
  return { ...(misplaced && { round, turn: null }), ...(combatants.length > 0 && { combatants }) };
}

/** Writes the fight's own data to its Combat, in one update with whatever Foundry's copy of it lacks. */
export async function updateCombat(table: Table, data: Record<string, unknown>): Promise<void> {
  const update = { ...mirror(table), ...data };
  if (Object.keys(update).length) await writable(table.combat).update(update, { turnEvents: false });
}
