import { saveBonus } from "../combat/abilities.ts";
import type { Declaration } from "../combat/record.ts";
import { poolSize } from "../combat/roll.ts";
import { createFight, fighterIn, type Contender } from "../combat/state.ts";
import { damageBonus } from "../combat/strike.ts";
import type { FightView } from "../combat/view.ts";
import { carriedWeapons, deedCost, isReady, mostAttacks, mustHit, wieldedWeapons } from "../combat/weapons.ts";
import { formulaChance, parseFormula } from "../dice/formula.ts";
import { RulesError } from "../errors.ts";
import type { Fighter } from "../fighter.ts";
import { checkEncounter, type Encounter } from "./encounter.ts";
import { chanceOfHand } from "./hands.ts";
import { marksWith, movesFor, type Mark } from "./marks.ts";
import { lowest, purseOf, type Purse, sizeOf, without } from "./purse.ts";
import { quarryOf } from "./quarry.ts";
import { isEngaged, type Situation } from "./situation.ts";
import { leastForce } from "./stakes.ts";
import type { Survey } from "./survey.ts";
import { TEMPERS } from "./temper.ts";

/** `wound` is the chance to take at least 1 SHP or Health; null when the view veils what that depends on. */
export interface Chances {
  hit: number;
  wound: number | null;
}

export interface Odds {
  plain: Chances;
  raged: Chances;
}

/** What a draft has settled besides its dice. A shot at a given `range` counts even from a melee, as the engine lets it. */
export interface Intent extends Pick<Declaration, "wield" | "release"> {
  range?: number;
}

/** The hands of a larger pool are too many to go through at once. */
export const MOST_ODDS_DICE = 20;

/** One way to attack, and the chance that its hit wounds if that is down to rolled damage. */
interface Way {
  mark: Mark;
  chores: number;
  rolledWound: number;
}

function rolledWound({ view, fighter }: Survey, { weapon, bite, quarry }: Mark): number {
  const { rolled } = weapon;
  if (!rolled || !bite.multiplier) return 0;
  const reaches = (force: number): number =>
    formulaChance(parseFormula(rolled.formula), force - damageBonus(fighter, weapon));
  const least = leastForce(bite);
  if (rolled.hit !== "save") return reaches(least);
  const bonus = saveBonus(quarry.target.stats, rolled.save ?? "reflex");
  const saves = Math.max(0, Math.min(1, (21 + bonus - view.options.checkTarget) / 20));
  return saves * reaches(2 * least) + (1 - saves) * reaches(least);
}

/** The most force that a hand can hit with, leaving aside rolled damage; -1 if it cannot hit. */
function bestForce({ mark, chores }: Way, purse: Purse): number {
  if (sizeOf(purse.all) < chores) return -1;
  if (!mustHit(mark.weapon)) return 0;
  const free = without(purse.all, lowest(purse.all, chores));
  const attack = purse.cheapest(free, mark.need);
  if (!attack) return -1;
  if (mark.weapon.rolled) return 0;
  const force = mark.force + purse.worth(free) + purse.surplusWorth;
  if (mark.range !== undefined) return Math.max(0, force - mark.need + 1);
  return attack === free ? -1 : Math.max(0, force - purse.worth(attack));
}

function wounds(way: Way, purse: Purse): number {
  const force = bestForce(way, purse);
  if (force < 0) return 0;
  return way.mark.weapon.rolled ? way.rolledWound : Number(force >= leastForce(way.mark.bite));
}

function waysOf(survey: Survey, marks: Mark[], intent: Intent): Way[] {
  return marks.map((mark) => {
    const chores = movesFor(survey, mark) + deedCost(intent, [mark.weapon]);
    return { mark, chores, rolledWound: rolledWound(survey, mark) };
  });
}

/** The attacks that the weapons in hand allow from where the fighter stands. */
function marksInHand(survey: Survey, target: Contender, { wield, range }: Intent = {}): Mark[] {
  const { view, fighter, situation } = survey;
  const quarry = quarryOf(survey, target);
  const engaged = isEngaged(view.fighters, fighter, situation);
  const weapons = wieldedWeapons(fighter.stats, wield).filter(isReady);
  return weapons.flatMap((weapon) =>
    weapon.ranged && range !== undefined
      ? marksWith(survey, { ...quarry, distance: Math.max(1, range) }, weapon, false)
      : marksWith(survey, quarry, weapon, engaged),
  );
}

/** The attacks of every weapon carried, each where it serves best: in melee, or from just outside it. */
function marksAtBest(survey: Survey, target: Contender): Mark[] {
  const quarry = quarryOf(survey, target);
  return carriedWeapons(survey.fighter.stats).flatMap((weapon) =>
    marksWith(survey, { ...quarry, distance: weapon.ranged ? 1 : 0 }, weapon, false),
  );
}

/** The chances of one attack, by the best of these ways and the best split, once `dice` more are rolled. */
function chancesWith(
  { view, fighter }: Survey,
  target: Contender,
  ways: Way[],
  dice: number,
  { release }: Intent,
): Chances {
  const chance = (among: Way[], test: (way: Way, purse: Purse) => boolean): number => {
    if (!among.length) return 0;
    return chanceOfHand(dice, (faces) => {
      const holder = { ...fighter, turn: { ...fighter.turn, rolled: [...fighter.turn.rolled, ...faces] } };
      const purse = purseOf(holder, view.options.setCap, { by: fighter.id, release });
      return among.some((way) => test(way, purse));
    });
  };
  const hit = chance(ways, (way, purse) => bestForce(way, purse) >= 0);
  if (target.veiled) return { hit, wound: null };

  // Each hand takes the way likeliest to wound, so the chances add up in layers, from the least likely way up.
  const biting = ways.filter(({ mark }) => mark.bite.multiplier > 0);
  const levels = new Set(biting.map((way) => (way.mark.weapon.rolled ? way.rolledWound : 1)));
  let wound = 0;
  let below = 0;
  for (const level of [...levels].toSorted((a, b) => a - b)) {
    if (level > 0) wound += (level - below) * chance(biting, (way, purse) => wounds(way, purse) >= level);
    below = level;
  }
  return { hit, wound };
}

function oddsWith(survey: Survey, target: Contender, marks: Mark[], dice: number, intent: Intent = {}): Odds {
  const ways = mostAttacks(survey.fighter.stats) ? waysOf(survey, marks, intent) : [];
  const chances = (more: number): Chances => chancesWith(survey, target, ways, dice + more, intent);
  return { plain: chances(0), raged: chances(1) };
}

/** The chances of the hand already rolled, as it is and with a Rage die. */
export function rageOdds(
  view: FightView,
  fighter: Contender,
  target: Contender,
  situation: Situation,
  intent: Intent = {},
): Odds {
  const survey = { view, fighter, situation, temper: TEMPERS.cunning };
  return oddsWith(survey, target, marksInHand(survey, target, intent), 0, intent);
}

/**
 * The chances of one attack before any die is rolled, with no delay or gift, against a target who does not defend.
 * At a `distance` it uses the weapons in hand; without one, the best weapon carried, where that serves best.
 */
export function attackOdds(
  attacker: Fighter,
  target: Fighter,
  { options, distance }: Pick<Encounter, "options" | "distance"> = {},
): Odds {
  const fighters = [
    { ...attacker, id: "attacker", side: "attacker", out: undefined, carried: undefined },
    { ...target, id: "target", side: "target", out: undefined },
  ];
  checkEncounter({ fighters, options, distance }, {});
  const view = createFight(fighters, options);
  const fighter = fighterIn(view, "attacker");
  if (poolSize(fighter) > MOST_ODDS_DICE) {
    const most = MOST_ODDS_DICE;
    throw new RulesError(`Odds are worked out for at most ${most} Combat Dice.`, "oddsDice", { most });
  }
  const survey = { view, fighter, situation: { distanceTo: () => distance ?? 0 }, temper: TEMPERS.cunning };
  const quarry = fighterIn(view, "target");
  const marks = distance === undefined ? marksAtBest(survey, quarry) : marksInHand(survey, quarry);
  return oddsWith(survey, quarry, marks, poolSize(fighter));
}
