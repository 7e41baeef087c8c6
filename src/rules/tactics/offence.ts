import { mustHit } from "../combat/weapons.ts";
import type { Course } from "./courses.ts";
import { gainOf, type Mark } from "./marks.ts";
import { cheapest, EMPTY, total, without, type Purse, type Worth } from "./purse.ts";
import { harmOf, leastForce } from "./stakes.ts";
import type { Survey } from "./survey.ts";

/** To a one-click draft even a harmless hit is better than none, and a harder one better still. */
const GRAZE = 0.001;
/** A shot or charge that is counted is not thrown away for less than this. */
const SHOT = 0.5;

export interface Swing {
  mark: Mark;
  attack: Purse;
  damage: Purse;
}

/** Attacks, what they are worth together, and the dice that they leave. */
export interface Offence {
  swings: readonly Swing[];
  value: number;
  left: Purse;
}

const NO_SWINGS: readonly Swing[] = [];

function takesDamageDice({ range, weapon }: Mark): boolean {
  return range === undefined && !weapon.rolled;
}

function fewestDice(mark: Mark): number {
  return Number(mustHit(mark.weapon)) + Number(takesDamageDice(mark));
}

/** The force of a swing, or -1 on a miss. */
function forceOf({ mark, attack, damage }: Swing, worth: Worth): number {
  const margin = total(attack, worth) - mark.need;
  if (margin < 0) return -1;
  if (mark.weapon.rolled) return mark.force;
  return Math.max(0, mark.force + (mark.range === undefined ? total(damage, worth) : margin + 1));
}

/** Takes the cheapest dice off a pile for as long as they add nothing. */
function trim(dice: Purse, worth: Worth, gain: (worth: number) => number): Purse {
  let sum = total(dice, worth);
  const full = gain(sum);
  let from = 0;
  while (from < dice.length - 1 && gain((sum -= worth[dice[from] ?? 0] ?? 0)) >= full) from++;
  return from ? dice.slice(from) : dice;
}

/** The few ways of making one attack that are worth weighing. With `more` to come, it also tries the least that harms. */
function swingsAt(survey: Survey, mark: Mark, dice: Purse, worth: Worth, earlier: number, more: boolean): Swing[] {
  const { need, force, bite, quarry } = mark;
  const { simple, wariness } = survey.temper;
  if (!mustHit(mark.weapon)) return [{ mark, attack: EMPTY, damage: EMPTY }];
  const swings: Swing[] = [];
  const lean = cheapest(dice, worth, need);
  if (!lean) return swings;
  const gain = (extra: number): number => gainOf(survey, mark, harmOf(bite, force + extra), earlier);
  const keepsAll = simple || !!quarry.target.veiled;

  if (mark.range !== undefined && !mark.weapon.rolled) {
    const attack = keepsAll ? dice : trim(dice, worth, (sum) => (sum < need ? -1 : gain(sum - need + 1)));
    swings.push({ mark, attack, damage: EMPTY });
    const least = more && cheapest(dice, worth, need - 1 + Math.max(1, leastForce(bite) - force));
    if (least && least.length < attack.length) swings.push({ mark, attack: least, damage: EMPTY });
    return swings;
  }
  const isOpen = wariness > 0 && total(lean, worth) < need + quarry.dodge;
  for (const attack of [lean, isOpen ? cheapest(dice, worth, need + quarry.dodge) : null]) {
    if (attack && mark.weapon.rolled) swings.push({ mark, attack, damage: EMPTY });
    if (!attack || mark.weapon.rolled || attack.length === dice.length) continue;
    const rest = without(dice, attack);
    const damage = keepsAll ? rest : trim(rest, worth, gain);
    swings.push({ mark, attack, damage });
    const least = more && attack === lean && cheapest(rest, worth, leastForce(bite) - force);
    if (least && least.length < damage.length) swings.push({ mark, attack, damage: least });
  }
  return swings;
}

/** The least that makes an attack legal, hit or miss. */
function feint(mark: Mark, dice: Purse): Swing {
  const attack = dice.slice(0, Number(mustHit(mark.weapon)));
  return { mark, attack, damage: dice.slice(attack.length, fewestDice(mark)) };
}

function chanceToLand({ temper }: Survey, { mark, attack }: Swing, worth: Worth): number {
  const canBeFended = mustHit(mark.weapon) && total(attack, worth) < mark.need + mark.quarry.dodge;
  return canBeFended ? 1 - temper.wariness : 1;
}

/**
 * The best use of these dice on a course's attacks from `index` on, of which those before `bound` must be made.
 * `earlier` is the harm already planned on the same target. Null if the dice are too few.
 */
export function bestOffence(
  survey: Survey,
  course: Pick<Course, "marks" | "bound">,
  dice: Purse,
  worth: Worth,
  index = 0,
  earlier = 0,
): Offence | null {
  const mark = course.marks[index];
  const isBound = index < course.bound;
  let best: Offence | null = isBound && mark ? null : { swings: NO_SWINGS, value: 0, left: dice };
  if (!mark || dice.length < fewestDice(mark)) return best;
  const next = course.marks[index + 1];
  const swings = swingsAt(survey, mark, dice, worth, earlier, !!next);
  if (isBound) swings.push(feint(mark, dice));
  for (const swing of swings) {
    const force = forceOf(swing, worth);
    const harm = force < 0 ? 0 : harmOf(mark.bite, force);
    const left = without(without(dice, swing.attack), swing.damage);
    const sameTarget = next?.quarry.target === mark.quarry.target;
    const rest = bestOffence(survey, course, left, worth, index + 1, sameTarget ? earlier + harm : 0);
    if (!rest) continue;
    let value = rest.value;
    if (force >= 0) value += gainOf(survey, mark, harm, earlier) * chanceToLand(survey, swing, worth);
    if (survey.temper.simple) value += GRAZE * (force + 1);
    else if (mark.weapon.uses !== undefined) value -= SHOT;
    if (!best || value > best.value) best = { swings: [swing, ...rest.swings], value, left: rest.left };
  }
  return best;
}
