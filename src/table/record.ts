import { chronicle } from "../rules/combat/chronicle.ts";
import type { FightRecord } from "../rules/combat/record.ts";
import type { Id } from "../rules/fighter.ts";
import { roundCards } from "./cards.ts";
import { tableOf, type Table } from "./lookup.ts";

export function recordOf({ combat, book }: Table, rageRolls?: Record<Id, number[]>): FightRecord {
  const card = roundCards(combat);
  // Through JSON, so that it is the same as the file that it becomes.
  return JSON.parse(JSON.stringify(chronicle(book.ledger, (round) => card(round)?.data.ledger, rageRolls)));
}

/** The record of a running fight. It holds every secret, so players get null. */
export function fightRecord(combat: Combat | null | undefined = game.combat): FightRecord | null {
  const table = game.user.isGM ? tableOf(combat) : null;
  return table && recordOf(table);
}

export function downloadRecord(record: FightRecord): void {
  foundry.utils.saveDataToFile(JSON.stringify(record, null, 2), "application/json", "iron-threshold-fight.json");
}
