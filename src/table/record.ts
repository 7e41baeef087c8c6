import { buildFightRecord } from "../rules/combat/build-record.ts";
import type { RoundLog } from "../rules/combat/round-log.ts";
import type { FightRecord } from "../rules/model/record.ts";
import type { Id } from "../rules/model/values.ts";
import { roundCards } from "./cards.ts";
import { tableOf } from "./lookup.ts";

interface Closing {
  rageRolls?: Record<Id, number[]>;
  /** The last round that was fought, whose card may have been deleted. */
  last?: RoundLog;
}

export function recordOf(combat: Pick<Combat, "id">, live: RoundLog, { rageRolls, last }: Closing = {}): FightRecord {
  const card = roundCards(combat);
  const earlier = (round: number): RoundLog | undefined => (round === last?.number ? last : card(round)?.data.ledger);
  // Round-trip through JSON, so that it equals the exported file.
  return JSON.parse(JSON.stringify(buildFightRecord(live, earlier, rageRolls)));
}

/** The record of a running fight. It holds every secret, so players get null. */
export function fightRecord(combat: Combat | null | undefined = game.combat): FightRecord | null {
  const table = game.user.isGM ? tableOf(combat) : null;
  return table && recordOf(table.combat, table.book.ledger);
}

export function downloadRecord(record: FightRecord): void {
  foundry.utils.saveDataToFile(JSON.stringify(record, null, 2), "application/json", "iron-threshold-fight.json");
}
