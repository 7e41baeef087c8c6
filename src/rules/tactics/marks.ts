import { vitality, type Contender } from "../combat/state.ts";
import { attackModifier, blowOf, damageBonus, defenseOf } from "../combat/strike.ts";
import { mustHit } from "../combat/weapons.ts";
import type { Ability, Id, Weapon } from "../fighter.ts";
import { hasTag } from "../harm/blow.ts";
import { currentThreshold, openSeals } from "../harm/seals.ts";
import { handCounts } from "../combat/hand.ts";
import type { FightView } from "../combat/view.ts";
import { POOL_SIDES, setMultiplier } from "../dice/pool.ts";
import { isEnemy, movesToClose, preferredTarget } from "./situation.ts";
import { biteOf, harmOf, PROBE, rolledForce, stake, standingOf, type Bite, type Standing } from "./stakes.ts";
import { harmDeclared, type Survey } from "./survey.ts";

/** What an attack already declared on a target is guessed to take off it. */
const USUAL_HARM = 10;
const SEAL_WORTH = 15;
const NO_ABILITIES: readonly Ability[] = [];

/** An enemy worth attacking. */
export interface Quarry {
  target: Contender;
  distance: number;
  /** The harm that others have declared on it. */
  declared: number;
  /** The worth that it could still put on Defend. */
  dodge: number;
  standing: Standing;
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
  /** The dice without which it cannot be declared. */
  fewestDice: number;
}

function handTotal(fighter: Contender, setCap: number): number {
  const counts = handCounts(fighter);
  let total = fighter.stats.staticDie ?? 0;
  for (let face = 2; face <= POOL_SIDES; face++) {
    const count = counts[face] ?? 0;
    total += face * count * setMultiplier(count, setCap);
  }
  return total;
}

export function quarryOf(survey: Survey, target: Contender): Quarry {
  const { options } = survey.view;
  const { roll, declaration } = target.turn;
  return {
    target,
    distance: survey.situation.distanceTo(target.id),
    declared: harmDeclared(survey, target),
    dodge: roll && !declaration ? handTotal(target, options.setCap) : 0,
    standing: standingOf(target, options),
  };
}

/** How many attacks are declared on each fighter. */
function attackCounts({ fighters }: FightView): Map<Id, number> {
  const counts = new Map<Id, number>();
  for (const { turn } of fighters) {
    const attacks = turn.declaration?.attacks;
    if (attacks) for (const { target } of attacks) counts.set(target, (counts.get(target) ?? 0) + 1);
  }
  return counts;
}

/** A rough measure of the work that is left in felling an enemy. */
function effortOf({ fighter, situation }: Survey, { id, stats }: Contender, attacks: number): number {
  const left = vitality(stats) * (stats.supernatural ? currentThreshold(stats) : 1) - attacks * USUAL_HARM;
  // An attack or two makes a target easier to finish; more than that is likely to have done it.
  const work = left <= -USUAL_HARM ? 100 - left : left;
  const walk = Math.min(100, movesToClose(fighter, situation.distanceTo(id)));
  return work + stats.baseDefense + (stats.armor ?? 0) + walk * USUAL_HARM;
}

/** The preferred target alone, or else the few enemies that are nearest to falling. */
export function shortlist(survey: Survey, most: number): Quarry[] {
  const { view, fighter, situation } = survey;
  const preferred = preferredTarget(view, fighter, situation);
  if (preferred) return [quarryOf(survey, preferred)];
  const enemies = view.fighters.filter((other) => isEnemy(fighter, other));
  if (enemies.length <= most) return enemies.map((enemy) => quarryOf(survey, enemy));
  const attacked = attackCounts(view);
  const efforts = enemies.map((enemy) => effortOf(survey, enemy, attacked.get(enemy.id) ?? 0));
  const quarries: Quarry[] = [];
  while (quarries.length < most) {
    let easiest = 0;
    for (let place = 1; place < efforts.length; place++)
      if ((efforts[place] ?? 0) < (efforts[easiest] ?? 0)) easiest = place;
    efforts[easiest] = PROBE * 1000;
    quarries.push(quarryOf(survey, enemies[easiest] ?? fighter));
  }
  return quarries;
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
  for (const ability of fighter.stats.abilities ?? NO_ABILITIES) {
    if (ability.trigger === "hit" && (ability.weapon ?? weapon.id) === weapon.id) extra += riderWorth(ability);
  }
  if (target.stats.seals && openSeals(target.stats).some(({ tag }) => tag && hasTag(blow, tag))) extra += SEAL_WORTH;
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
