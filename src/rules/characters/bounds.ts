/** What follows when a person, and not a fight, changes a creature's numbers. */
import type { Fate } from "../model/fighter.ts";

/** The pool that harm comes off, and what it holds. */
export interface Vitality {
  pool: "health" | "shp";
  value: number;
}

/**
 * House ruling: the fates that an edit gives (true) or ends (false). A monster has no Down, so lifting it above 0 ends
 * Dead. A dead character stays dead, and a mortal brought to 0 has a save to make before any fate.
 */
export function fatesAfterEdit(before: Vitality, after: Vitality, isMonster: boolean): [Fate, boolean][] {
  const samePool = before.pool === after.pool;
  if (after.pool === "shp" && after.value === 0) return samePool && before.value === 0 ? [] : [["dead", true]];
  if (!samePool || after.value <= Math.max(0, before.value)) return [];
  const up: [Fate, boolean] = ["down", false];
  return isMonster && before.value <= 0 ? [up, ["dead", false]] : [up];
}

/** Whether a character has no Stomach save left to make at its new Health. A fight rolls the saves for its own harm. */
export function stomachSettled(was: boolean, before: number, after: number, byFight: boolean): boolean {
  if (after === before) return was;
  return after <= 0 && (byFight || (was && after > before));
}
