/** Side effects of editing a creature's Health or SHP by hand. */
import type { Fate } from "../model/fighter.ts";

/** The pool that damage comes off, and its current value. */
export interface Vitality {
  pool: "health" | "shp";
  value: number;
}

/**
 * House ruling: the fates that an edit sets (true) or clears (false). A monster is never Down, so raising it above 0
 * clears Dead. A dead character stays dead, and a mortal edited to 0 gets no fate until it has made its save.
 */
export function fatesAfterEdit(before: Vitality, after: Vitality, isMonster: boolean): [Fate, boolean][] {
  const samePool = before.pool === after.pool;
  if (after.pool === "shp" && after.value === 0) return samePool && before.value === 0 ? [] : [["dead", true]];
  if (!samePool || after.value <= Math.max(0, before.value)) return [];
  const up: [Fate, boolean] = ["down", false];
  return isMonster && before.value <= 0 ? [up, ["dead", false]] : [up];
}

/** Whether a character owes no Stomach save at its new Health. A fight rolls the saves for its own damage. */
export function stomachSettled(was: boolean, before: number, after: number, byFight: boolean): boolean {
  if (after === before) return was;
  return after <= 0 && (byFight || (was && after > before));
}
