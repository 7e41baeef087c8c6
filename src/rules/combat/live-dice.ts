/** A live round rolls dice when it needs them, and records them in its round log. */
import { RulesError } from "../errors.ts";
import { pendingRolls } from "./aftermath.ts";
import { MissingDice, notedDice, withDice } from "./dice.ts";
import { restore, withRound, type RoundLog } from "./round-log.ts";
import type { PendingRoll } from "./report.ts";
import type { Fight } from "./state.ts";

/** Rolls dice with these sides. `pending` is the Aftermath roll that they are for, if any. */
export type Roller = (sides: readonly number[], pending?: PendingRoll) => Promise<number[]>;

export interface Restored {
  ledger: RoundLog;
  fight: Fight;
}

/**
 * Restores a round log, rolling any dice that it lacks, such as tie-breaks and rolled damage. `prepare` may change the
 * log first; dice that it lacks are rolled too.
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
        // A die kept across an undo does not fit its formula, which has since been edited. Reroll that fighter's dice.
        const others = Object.entries(ledger.round.dice ?? {}).filter(([id]) => id !== error.data["fighter"]);
        if (others.length === Object.keys(ledger.round.dice ?? {}).length) throw error;
        ledger = withRound(ledger, { dice: Object.fromEntries(others) });
      } else throw error;
    }
  }
}

type Wanted = (pending: PendingRoll) => boolean;

function unrolled({ ledger, fight }: Restored, wanted: Wanted): PendingRoll[] {
  return pendingRolls(fight).filter(
    (pending) => wanted(pending) && !notedDice(ledger.round, pending.fighter, pending.purpose).length,
  );
}

/** Makes the pending rolls that `wanted` selects, including any that their results call for. */
export async function makePendingRolls(start: Restored, roll: Roller, wanted: Wanted = () => true): Promise<Restored> {
  const due = unrolled(start, wanted);
  if (!due.length) return { ledger: start.ledger, fight: start.fight };
  let { round } = start.ledger;
  for (const pending of due)
    round = withDice(round, pending.fighter, pending.purpose, await roll(pending.sides, pending));
  return makePendingRolls(await restoreRolling({ ...start.ledger, round }, roll), roll, wanted);
}
