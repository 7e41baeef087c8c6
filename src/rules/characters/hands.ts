import { HANDS } from "./numbers.ts";

export interface Held {
  id: string;
  hands: number;
  shield?: boolean;
}

export function handsUsed(held: readonly Held[]): number {
  return held.reduce((total, { hands }) => total + hands, 0);
}

/** The items to stow before `taken` can be held. Weapons are stowed before a shield, unless `taken` is a shield. */
export function mustStow(held: readonly Held[], taken: Held): string[] {
  const stowed = held.filter(({ shield }) => shield && taken.shield);
  const kept = held
    .filter((thing) => thing.hands > 0 && !stowed.includes(thing))
    .toSorted((a, b) => Number(a.shield ?? false) - Number(b.shield ?? false));
  while (kept.length > 0 && handsUsed(kept) + taken.hands > HANDS) stowed.push(...kept.splice(0, 1));
  return stowed.map(({ id }) => id);
}
