/** A live round rolls its dice as it comes to them, and notes them in its ledger. */
import { RulesError } from "../errors.ts";
import { pendingRolls } from "./aftermath.ts";
import { MissingDice, notedDice, withDice } from "./dice.ts";
import { restore, withRound, type RoundLog } from "./round-log.ts";
import type { PendingRoll } from "./report.ts";
import type { Fight } from "./state.ts";

/** Rolls dice with these sides. `ask` is the Aftermath roll that they are for, if any. */
export type Roller = (sides: readonly number[], ask?: PendingRoll) => Promise<number[]>;

export interface Restored {
  ledger: RoundLog;
  fight: Fight;
}

/**
 * Restores a ledger, rolling whatever dice it turns out to need: tie-breaks, rolled damage and the like. `prepare` may
 * change it first, and need dice to do so.
 */
export async function restoreRolling(
  start: RoundLog,
  roll: Roller,
  prepare = (ledger: RoundLog): RoundLog => ledger,
): Promise<Restored> {
  for (let ledger = start; ;) {
    try {
      const prepared = prepare(ledger);
      return { ledger: prepared, fight: restore(prepared) };
    } catch (error) {
      if (error instanceof MissingDice) {
        ledger = { ...ledger, round: withDice(ledger.round, error.fighter, error.purpose, await roll(error.sides)) };
      } else if (error instanceof RulesError && error.code === "impossibleDie") {
        // A die kept over an undo no longer fits, because its formula was edited since.
        const others = Object.entries(ledger.round.dice ?? {}).filter(([id]) => id !== error.data["fighter"]);
        if (others.length === Object.keys(ledger.round.dice ?? {}).length) throw error;
        ledger = withRound(ledger, { dice: Object.fromEntries(others) });
      } else throw error;
    }
  }
}

type Wanted = (ask: PendingRoll) => boolean;

function unrolled({ ledger, fight }: Restored, wanted: Wanted): PendingRoll[] {
  return pendingRolls(fight).filter((ask) => wanted(ask) && !notedDice(ledger.round, ask.fighter, ask.purpose).length);
}

/** Makes the Aftermath rolls that `wanted` picks, those that their results call for included. */
export async function makePendingRolls(start: Restored, roll: Roller, wanted: Wanted = () => true): Promise<Restored> {
  const asks = unrolled(start, wanted);
  if (!asks.length) return { ledger: start.ledger, fight: start.fight };
  let { round } = start.ledger;
  for (const ask of asks) round = withDice(round, ask.fighter, ask.purpose, await roll(ask.sides, ask));
  return makePendingRolls(await restoreRolling({ ...start.ledger, round }, roll), roll, wanted);
}
