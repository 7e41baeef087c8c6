import type { Attack } from "../actions/attack.ts";
import { standingDefense } from "../characters/numbers.ts";
import { DEFAULTS } from "../defaults.ts";
import type { Blow } from "../harm/blow.ts";
import { aimPenalty, weakPoint } from "../harm/seals.ts";
import type { Weapon } from "../model/weapon.ts";
import { worthOf, worthTable } from "./hand.ts";
import type { Strike } from "./report.ts";
import type { FighterState } from "./state.ts";
import { armorWith, mustHit } from "./weapons.ts";

const RANGE_STEP = 10;

export function rangePenalty(range: number | undefined): number {
  return range === undefined ? 0 : Math.floor(range / RANGE_STEP);
}

/** Defense as declared so far, against this weapon. */
export function defenseOf(
  fighter: FighterState,
  setCap: number,
  weapon?: Weapon,
  declaration = fighter.turn.declaration,
): number {
  const { baseDefense } = fighter.stats;
  const armor = armorWith(fighter.stats, declaration?.wield);
  const defend = declaration?.defend;
  const dice = defend === undefined ? 0 : worthOf(defend, worthTable(fighter, setCap, declaration));
  return standingDefense({ baseDefense, armor: Math.min(armor, weapon?.armorCap ?? armor) }) + dice;
}

/** The total soak that a declaration's Soak dice give. */
export function soakOf(fighter: FighterState, setCap: number, declaration = fighter.turn.declaration): number {
  const soak = declaration?.soak;
  return soak === undefined ? 0 : worthOf(soak, worthTable(fighter, setCap, declaration));
}

/** What an attack's total gains or loses besides Base Attack and its dice. */
export function attackModifier(
  weapon: Weapon,
  { range, aim }: Pick<Attack, "range" | "aim">,
  target: FighterState,
): number {
  return (weapon.attackBonus ?? 0) - rangePenalty(range) - aimPenalty(weakPoint(target.stats, aim));
}

/** The worth on Attack that turns this total into a hit, which must be greater than Defense. */
export function worthToHit(total: number, defense: number): number {
  return defense + 1 - total;
}

export function damageBonus({ stats }: FighterState, weapon: Weapon): number {
  return (weapon.damageBonus ?? 0) + (stats.damageBonus ?? 0);
}

/** An attack's arithmetic. `worth` is the attacker's `worthTable`, and `defense` the target's. */
export function strikeOf(
  attacker: FighterState,
  worth: readonly number[],
  attack: Attack,
  weapon: Weapon,
  target: FighterState,
  defense: number,
): Strike {
  const base = attacker.stats.baseAttack;
  const dice = worthOf(attack.attack, worth);
  const modifier = attackModifier(weapon, attack, target);
  const total = base + dice + modifier;
  let force = damageBonus(attacker, weapon);
  if (!weapon.rolled) {
    force = Math.max(0, force + (attack.range === undefined ? worthOf(attack.damage, worth) : total - defense));
  }
  return { base, dice, modifier, total, defense, hit: worthToHit(total, defense) <= 0 || !mustHit(weapon), force };
}

export function blowOf({ stats }: FighterState, { tags, bane, sneak }: Weapon, amount: number, aim?: string): Blow {
  return { amount, tags, bane, sneak, might: stats.might ?? DEFAULTS.might, aim };
}
