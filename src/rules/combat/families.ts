import { sum } from "../dice/source.ts";
import type { FamilyId, Weapon } from "../model/weapon.ts";
import type { FightOptions } from "./options.ts";

/** How a family of melee weapons plays. All are house rulings. */
export interface Family {
  /** What its Attack dice, and its Damage dice, are multiplied by. */
  attack: number;
  damage: number;
  /** Added to its wielder's Defense. */
  defense: number;
  /** Do dice for each round in which it is swung. */
  deeds: number;
  /** Whoever it hurts is Stunned for a round. */
  stuns: boolean;
  /** It aims at weak points with no penalty. */
  aimsFree: boolean;
}

const NO_FAMILY: Family = { attack: 1, damage: 1, defense: 0, deeds: 0, stuns: false, aimsFree: false };

export const FAMILIES: Record<FamilyId, Family> = {
  sword: { ...NO_FAMILY, defense: 3 },
  spear: { ...NO_FAMILY, attack: 2 },
  axe: { ...NO_FAMILY, damage: 1.5, defense: -3 },
  hammer: { ...NO_FAMILY, stuns: true },
  knife: { ...NO_FAMILY, aimsFree: true },
  huge: { ...NO_FAMILY, damage: 2, deeds: 1 },
};

export function familyOf({ family, ranged, rolled }: Weapon, options: Pick<FightOptions, "weaponFamilies">): Family {
  return options.weaponFamilies && family && !ranged && !rolled ? FAMILIES[family] : NO_FAMILY;
}

/** What the weapons in hand add to Defense. Two of one family count once. */
export function familyDefense(wielded: readonly Weapon[], options: Pick<FightOptions, "weaponFamilies">): number {
  const families = new Set(wielded.map((weapon) => familyOf(weapon, options)));
  return sum([...families].map(({ defense }) => defense));
}

/** The damage of Damage dice with this worth. */
export function familyDamage({ damage }: Family, worth: number): number {
  return Math.floor(worth * damage);
}
