import { handCounts } from "../combat/hand.ts";
import { mayReceiveGift } from "../combat/placement.ts";
import { rageDebt } from "../combat/rage.ts";
import { poolSize } from "../combat/roll.ts";
import type { Contender } from "../combat/state.ts";
import { countOf } from "../combat/weapons.ts";
import { setMultiplier } from "../dice/pool.ts";
import type { Id } from "../fighter.ts";
import type { Mark } from "./marks.ts";
import { lowest, NO_DICE, sizeOf, STATIC, without, type Pile, type Purse } from "./purse.ts";
import { handTotal } from "./quarry.ts";
import type { Survey } from "./survey.ts";

const MOST_ALLIES = 6;
/** A starting die's chain ends on each face from 1 to 5 alike, and holds a 6 about as often. */
const FACE_CHANCE = 1 / 5;
const RAGE_COST = 3.5;

/** Dice set aside from this round's blows, and what that is worth. */
export interface Aside {
  dice: Pile;
  value: number;
  /** The ally who is given them. */
  to: Id | null;
}

export const NOTHING: Aside = { dice: NO_DICE, value: 0, to: null };

/** What `added` dice add to a hand that holds `held` of their face, for each pip. */
function setGain(held: number, added: number, setCap: number): number {
  return (held + added) * setMultiplier(held + added, setCap) - held * setMultiplier(held, setCap);
}

/** What delayed dice of one face add to next round's hand on average, for each pip. */
function delayGain(count: number, pool: number, setCap: number): number {
  let gain = 0;
  let weights = 0;
  for (let held = 0, weight = 1; held <= pool; held++) {
    gain += weight * setGain(held, count, setCap);
    weights += weight;
    weight *= ((pool - held) / (held + 1)) * (FACE_CHANCE / (1 - FACE_CHANCE));
  }
  return gain / weights;
}

/** The delays worth weighing: the highest lone die, the two highest, and the highest pair. */
export function delaysFor({ view, fighter, temper }: Survey, purse: Purse): Aside[] {
  const { rolled } = fighter.turn;
  const delays: Aside[] = [];
  if (!temper.patience) return delays;
  let first = 0;
  let second = 0;
  let pair = 0;
  for (const face of rolled) {
    if (countOf(rolled, face) > 1) pair = Math.max(pair, face);
    if (face === first) continue;
    second = Math.max(second, Math.min(first, face));
    first = Math.max(first, face);
  }
  if (!first) return delays;
  const single = temper.patience * delayGain(1, poolSize(fighter), view.options.setCap);
  const high = lowest(purse.alike(first));
  delays.push({ dice: high, value: single * first, to: null });
  if (second) delays.push({ dice: high | lowest(purse.alike(second)), value: single * (first + second), to: null });
  if (!pair) return delays;
  const double = temper.patience * delayGain(2, poolSize(fighter), view.options.setCap);
  delays.push({ dice: lowest(purse.alike(pair), 2), value: double * pair, to: null });
  return delays;
}

/** The share of a gift's worth that an ally can put to use. One who has declared can add no attack. */
function uptake({ turn, carried }: Contender): number {
  if (turn.declaration) return turn.declaration.attacks?.length ? 1 : 0;
  return turn.rolled.length || carried.delayed ? 0.9 : 0;
}

/** One die of each face that the fighter may give: the last of its set, since a delay takes the first. */
function givable({ turn }: Contender, purse: Purse): Pile {
  let dice = NO_DICE;
  for (let left = purse.all; left;) {
    const face = purse.face(left);
    const set = purse.alike(face);
    const own = sizeOf(set) - countOf(turn.gifts, face);
    if (face !== STATIC && own > 0) dice |= lowest(set, own) ^ lowest(set, own - 1);
    left = without(left, set);
  }
  return dice;
}

/** The worth that one hand can put to use on a target: enough to hit it, and then to fell it. */
export function appetiteFor({ quarry, need, bite }: Mark): number {
  return Math.max(2, need) + bite.blunted + quarry.standing.enough;
}

/**
 * The gift that gains the most over what its die is worth where it is. What takes an ally's hand past `appetite` for
 * each of its attacks would only lie on Defend, and counts for nothing.
 */
export function bestGift({ view, fighter, temper, situation }: Survey, purse: Purse, appetite: number): Aside {
  let best = NOTHING;
  if (!temper.giving) return best;
  const dice = givable(fighter, purse);
  let profit = -Infinity;
  let allies = 0;
  for (const ally of view.fighters) {
    // A die that came from nowhere, or went there, would give a hidden fighter away.
    if (!ally.stats.hidden !== !fighter.stats.hidden) continue;
    const share = mayReceiveGift(fighter, ally) && ally.id !== situation.target && uptake(ally) * temper.giving;
    if (!share) continue;
    const counts = handCounts(ally);
    const attacks = ally.turn.declaration?.attacks?.length ?? 1;
    const room = appetite * attacks - handTotal(ally, counts, view.options.setCap);
    if (room <= 0) continue;
    for (let left = dice; left; left ^= lowest(left)) {
      const face = purse.face(left);
      const value = share * Math.min(room, face * setGain(counts[face] ?? 0, 1, view.options.setCap));
      const gain = value - purse.worth(lowest(left));
      if (gain <= profit) continue;
      best = { dice: lowest(left), value, to: ally.id };
      profit = gain;
    }
    if (++allies === MOST_ALLIES) break;
  }
  return best;
}

/** Whether one more Rage die would stay within the share of Endurance that this temper stakes. */
export function canAffordRage(fighter: Contender, fury: number): boolean {
  return (rageDebt(fighter) + 1) * RAGE_COST <= (fighter.stats.endurance ?? 0) * fury;
}

/** What a Regain die is worth: little, until the debt forbids more Rage. */
export function regainWorth({ fighter, temper }: Survey): number {
  if (temper.simple || !rageDebt(fighter)) return 0;
  return canAffordRage(fighter, temper.fury) ? 1 : RAGE_COST;
}
