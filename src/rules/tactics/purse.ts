import { handOf, worthTable } from "../combat/hand.ts";
import type { Declaration, Die } from "../combat/record.ts";
import type { Contender } from "../combat/state.ts";

/** Dice by face, cheapest first. The static die is 0, its place in a worth table. */
export type Purse = readonly number[];
/** What each face is worth, as `worthTable` gives it. */
export type Worth = readonly number[];

export const STATIC = 0;
export const EMPTY: Purse = [];

export interface Funds {
  dice: Purse;
  worth: Worth;
}

/** Every die that a fighter can place. The declaration only says whether its delayed dice are released. */
export function fundsOf(fighter: Contender, setCap: number, declaration: Declaration | null): Funds {
  const worth = worthTable(fighter, setCap, declaration);
  const dice = handOf(fighter, declaration);
  if (fighter.stats.staticDie) dice.push(STATIC);
  // An insertion sort: hands are tiny, and the library's sort costs more than the rest of a plain decision.
  const rank = (face: number): number => (worth[face] ?? 0) * 8 + face;
  for (let next = 1; next < dice.length; next++) {
    const face = dice[next] ?? 0;
    let place = next;
    for (; place > 0 && rank(dice[place - 1] ?? 0) > rank(face); place--) dice[place] = dice[place - 1] ?? 0;
    dice[place] = face;
  }
  return { dice, worth };
}

export function total(dice: Purse, worth: Worth): number {
  let sum = 0;
  for (const face of dice) sum += worth[face] ?? 0;
  return sum;
}

/** The purse, less one die for each face taken. */
export function without(dice: Purse, taken: Purse): Purse {
  if (!taken.length) return dice;
  const left = dice.slice();
  for (const face of taken) {
    const place = left.indexOf(face);
    if (place < 0) continue;
    for (let at = place + 1; at < left.length; at++) left[at - 1] = left[at] ?? 0;
    left.pop();
  }
  return left;
}

/** The search of `cheapest` among the first `end` dice, for a set worth less than `limit`. */
function cheapestUnder(dice: Purse, worth: Worth, need: number, end: number, limit: number): number[] | null {
  let best: number[] | null = null;
  let reach = 0;
  // Each die in turn is tried as the dearest of the set.
  for (let place = 0; place < end && limit > need; place++) {
    const face = dice[place] ?? 0;
    const value = worth[face] ?? 0;
    if (value >= limit) break;
    if (value >= need) return [face];
    reach += value;
    if (reach < need || (place + 1 < end && dice[place + 1] === face)) continue;
    const rest = cheapestUnder(dice, worth, need - value, place, limit - value);
    if (!rest) continue;
    rest.push(face);
    best = rest;
    limit = total(rest, worth);
  }
  return best;
}

/** The dice, one at least, of least worth that reach `need`. Null if all of them fall short. */
export function cheapest(dice: Purse, worth: Worth, need: number): Purse | null {
  return cheapestUnder(dice, worth, need, dice.length, Infinity);
}

export function toDie(face: number): Die {
  return face === STATIC ? "static" : face;
}

export function toDice(dice: Purse): Die[] {
  return dice.map(toDie);
}

export function toPurse(dice: readonly Die[]): Purse {
  return dice.map((die) => (die === "static" ? STATIC : die));
}
