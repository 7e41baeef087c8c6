import { HANDS } from "./numbers.ts";

export interface Held {
  id: string;
  hands: number;
  shield?: boolean;
}

export function handsUsed(held: readonly Held[]): number {
  return held.reduce((total, { hands }) => total + hands, 0);
}

/** What must be put away to take up one thing more. Weapons go before a shield does, unless the new one is a shield. */
export function mustStow(held: readonly Held[], taken: Held): string[] {
  const stowed = held.filter(({ shield }) => shield && taken.shield);
  const kept = held
    .filter((thing) => thing.hands > 0 && !stowed.includes(thing))
    .toSorted((a, b) => Number(a.shield ?? false) - Number(b.shield ?? false));
  while (kept.length > 0 && handsUsed(kept) + taken.hands > HANDS) stowed.push(...kept.splice(0, 1));
  return stowed.map(({ id }) => id);
}
