/**
 * Limits on numbers for which a simulation rolls a die, or takes a step, per point. A record already holds its dice, so
 * only a fight that is yet to be played needs them.
 */
import { LIMITS } from "../defaults.ts";
import type { Fighter } from "../model/fighter.ts";
import type { Options } from "../model/options.ts";
import { refusal } from "../refusals.ts";

const MOST_ROLLED = 1000;

function check(what: string, value: number | undefined, most: number): void {
  if (value === undefined || value <= most) return;
  const limit = most.toLocaleString("en");
  throw refusal("overLimit", null, { what, limit, value });
}

/** Throws a `RulesError` that names the number and its limit. */
export function checkCeilings(fighters: readonly Fighter[], options: Options | undefined): void {
  check("rageDice", options?.rageDice, LIMITS.poolDice);
  for (const { id, name = id, rageDebt, supernatural, carried } of fighters) {
    check(`${name}: rageDebt`, rageDebt, MOST_ROLLED);
    check(`${name}: the number of delayed dice`, carried?.delayed?.dice.length, LIMITS.poolDice);
    if (supernatural?.superDie) check(`${name}: shp, with a super damage die,`, supernatural.shp, MOST_ROLLED);
  }
}
