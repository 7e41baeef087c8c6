/** What a spell or a siege engine must roll to pass a THOLD. */
import type { Attack } from "../actions/attack.ts";
import type { FighterState } from "../combat/state.ts";
import { blowOf, damageBonus } from "../combat/strike.ts";
import type { FightView } from "../combat/view.ts";
import { formulaChance, parseFormula } from "../dice/formula.ts";
import type { Weapon } from "../model/weapon.ts";
import { damageProfile, leastForce, PROBE } from "../tactics/stakes.ts";

/** For a hit that the target does not save against. */
export interface RollNeeded {
  weapon: Weapon;
  /** The least total of its formula that wounds. */
  least: number;
  chance: number;
}

/** Null for a weapon with no formula, or one that a known ward stops outright. */
export function rollNeeded(
  { options }: FightView,
  fighter: FighterState,
  target: FighterState,
  weapon: Weapon,
  { aim }: Attack,
): RollNeeded | null {
  const profile = damageProfile(target, blowOf(fighter, weapon, PROBE, aim), options);
  if (!weapon.rolled || !profile.multiplier) return null;
  const least = Math.max(0, Math.ceil((leastForce(profile) - damageBonus(fighter, weapon)) / options.rolledScale));
  return { weapon, least, chance: formulaChance(parseFormula(weapon.rolled.formula), least) };
}
