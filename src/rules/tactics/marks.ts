import { attackModifier, blowOf, damageBonus, defenseOf } from "../combat/strike.ts";
import { mustHit, PLAIN_WEAPON } from "../combat/weapons.ts";
import type { Id, Weapon } from "../fighter.ts";
import { weakPoints } from "../harm/seals.ts";
import { breaksSeal, type Quarry } from "./quarry.ts";
import { movesToClose } from "./situation.ts";
import { biteOf, harmOf, PROBE, riderWorth, rolledForce, stake, type Bite } from "./stakes.ts";
import type { Survey } from "./survey.ts";

const SEAL_WORTH = 15;

/** One attack that could be made: a quarry, a weapon and perhaps a weak point. */
export interface Mark {
  quarry: Quarry;
  weapon: Weapon;
  range: number | undefined;
  aim: Id | undefined;
  /** The worth that the Attack dice must reach. */
  need: number;
  /** The force of a hit before any dice. */
  force: number;
  bite: Bite;
  /** What a hit is worth besides its damage: riders, and seals that it breaks. */
  extra: number;
  /** The dice without which it cannot be declared. */
  fewestDice: number;
}

export function markOf({ view, fighter }: Survey, quarry: Quarry, weapon: Weapon, range?: number, aim?: Id): Mark {
  const { target } = quarry;
  const blow = blowOf(fighter, weapon, PROBE, aim);
  const total = fighter.stats.baseAttack + attackModifier(weapon, { range, aim }, target);
  const need = mustHit(weapon) ? defenseOf(target, view.options.setCap, weapon) + 1 - total : 0;
  const extra = riderWorth(fighter, weapon) + (breaksSeal(blow, target.stats) ? SEAL_WORTH : 0);
  const force = damageBonus(fighter, weapon) + rolledForce(weapon);
  const fewestDice = Number(mustHit(weapon)) + Number(range === undefined && !weapon.rolled);
  return { quarry, weapon, range, aim, need, force, bite: biteOf(target, blow, view.options), extra, fewestDice };
}

/** What a hit of this harm is worth, after the fighter's own `earlier` harm to the same target. */
export function gainOf({ temper }: Survey, { quarry, extra }: Mark, harm: number, earlier = 0): number {
  const before = quarry.declared + earlier;
  const gain = stake(quarry.standing, before + harm) - stake(quarry.standing, before);
  return gain * (quarry.declared > 0 ? 1 + temper.ganging : 1) + extra;
}

/** The harm that the attack would do with a good hand: a yardstick for choosing weapons and whether to close. */
export function promiseOf({ fighter }: Survey, mark: Mark): number {
  const { weapon, range, need, force, bite, extra } = mark;
  const spare = fighter.stats.combatDice * 6 + 12 - (range === undefined ? Math.max(2, need) : need - 1);
  return spare <= 0 ? 0 : harmOf(bite, weapon.rolled ? force : force + spare) + extra;
}

/** What a weapon could do to a quarry: by closing with it, or by shooting from here. */
export function marksWith(
  survey: Survey,
  quarry: Quarry,
  weapon: Weapon,
  engaged: boolean,
  marks: Mark[] = [],
): Mark[] {
  const { distance, target } = quarry;
  const closes = !mustHit(weapon) || (!weapon.ranged && movesToClose(survey.fighter, distance) < Infinity);
  const shoots = mustHit(weapon) && (weapon.ranged || weapon === PLAIN_WEAPON) && !engaged && distance > 0;
  if (closes) marks.push(markOf(survey, quarry, weapon));
  if (shoots) marks.push(markOf(survey, quarry, weapon, distance));
  if (!target.stats.wards || !mustHit(weapon) || survey.temper.simple) return marks;
  for (const { id } of weakPoints(target.stats)) {
    if (closes) marks.push(markOf(survey, quarry, weapon, undefined, id));
    if (shoots) marks.push(markOf(survey, quarry, weapon, distance, id));
  }
  return marks;
}

export function movesFor({ fighter }: Survey, { weapon, range, quarry }: Mark): number {
  return range !== undefined || weapon.ranged ? 0 : movesToClose(fighter, quarry.distance);
}
