import { vitality, type Contender } from "../combat/state.ts";
import { attackModifier, blowOf, damageBonus, defenseOf } from "../combat/strike.ts";
import { mustHit } from "../combat/weapons.ts";
import type { Ability, Id, Weapon } from "../fighter.ts";
import { hasTag } from "../harm/blow.ts";
import { currentThreshold, openSeals } from "../harm/seals.ts";
import { fundsOf, total } from "./purse.ts";
import { movesToClose, possibleTargets } from "./situation.ts";
import { biteOf, harmOf, PROBE, rolledForce, stake, type Bite } from "./stakes.ts";
import { harmDeclared, type Survey } from "./survey.ts";

const SHORTLIST = 3;
/** How many of the likeliest targets are looked at closely, to find those not already doomed. */
const LONGLIST = 6;
const SEAL_WORTH = 15;

/** An enemy worth attacking. */
export interface Quarry {
  target: Contender;
  distance: number;
  /** The harm that others have declared on it. */
  declared: number;
  /** The worth that it could still put on Defend. */
  dodge: number;
}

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
}

export function quarryOf(survey: Survey, target: Contender): Quarry {
  const funds = target.turn.declaration ? null : fundsOf(target, survey.view.options.setCap, null);
  return {
    target,
    distance: survey.situation.distanceTo(target.id),
    declared: harmDeclared(survey, target),
    dodge: funds && target.turn.roll ? total(funds.dice, funds.worth) : 0,
  };
}

function toughness({ stats }: Contender): number {
  return vitality(stats) * (stats.supernatural ? currentThreshold(stats) : 1);
}

/** The few enemies that are nearest to falling, passing over those whom allies have already doomed. */
export function shortlist(survey: Survey, most = SHORTLIST): Quarry[] {
  const { view, fighter, situation } = survey;
  const targets = possibleTargets(view.fighters, fighter, situation);
  if (targets.length <= most) return targets.map((target) => quarryOf(survey, target));
  const attacked = new Map<Id, number>();
  for (const { turn } of view.fighters) {
    for (const { target } of turn.declaration?.attacks ?? []) attacked.set(target, (attacked.get(target) ?? 0) + 1);
  }
  const ranked: { target: Contender; effort: number }[] = [];
  for (const target of targets) {
    const { baseDefense, armor = 0 } = target.stats;
    const walk = Math.min(100, movesToClose(fighter, situation.distanceTo(target.id)));
    // An attack or two makes a target easier to finish; more than that is likely to have done it.
    const attacks = attacked.get(target.id) ?? 0;
    const left = toughness(target) - attacks * 10;
    const effort = (left < -10 ? 100 - left : left) + baseDefense + armor + walk * 10;
    const place = ranked.findIndex((other) => other.effort > effort);
    if (place >= 0) ranked.splice(place, 0, { target, effort });
    else ranked.push({ target, effort });
    if (ranked.length > Math.max(most, LONGLIST)) ranked.pop();
  }
  return ranked.slice(0, most).map(({ target }) => quarryOf(survey, target));
}

function riderWorth({ kills, condition, damage, save }: Ability): number {
  return ((kills ? 20 : 0) + (condition ? 6 : 0) + (damage ? 4 : 0)) * (save ? 0.5 : 1);
}

export function markOf({ view, fighter }: Survey, quarry: Quarry, weapon: Weapon, range?: number, aim?: Id): Mark {
  const { target } = quarry;
  const blow = blowOf(fighter, weapon, PROBE, aim);
  const total = fighter.stats.baseAttack + attackModifier(weapon, { range, aim }, target);
  const need = mustHit(weapon) ? defenseOf(target, view.options.setCap, weapon) + 1 - total : 0;
  let extra = 0;
  for (const ability of fighter.stats.abilities ?? []) {
    if (ability.trigger === "hit" && (ability.weapon ?? weapon.id) === weapon.id) extra += riderWorth(ability);
  }
  if (target.stats.seals && openSeals(target.stats).some(({ tag }) => tag && hasTag(blow, tag))) extra += SEAL_WORTH;
  const force = damageBonus(fighter, weapon) + rolledForce(weapon);
  return { quarry, weapon, range, aim, need, force, bite: biteOf(target, blow, view.options), extra };
}

/** What a hit of this harm is worth, after the fighter's own `earlier` harm to the same target. */
export function gainOf({ view, temper }: Survey, { quarry, extra }: Mark, harm: number, earlier = 0): number {
  const before = quarry.declared + earlier;
  const gain = stake(quarry.target, before + harm, view.options) - stake(quarry.target, before, view.options);
  return gain * (quarry.declared > 0 ? 1 + temper.ganging : 1) + extra;
}

/** The harm that the attack would do with a good hand: a yardstick for choosing weapons and whether to close. */
export function promiseOf({ fighter }: Survey, mark: Mark): number {
  const { weapon, range, need, force, bite, extra } = mark;
  const spare = fighter.stats.combatDice * 6 + 12 - (range === undefined ? Math.max(2, need) : need - 1);
  return spare <= 0 ? 0 : harmOf(bite, weapon.rolled ? force : force + spare) + extra;
}
