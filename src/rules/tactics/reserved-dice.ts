import { isInGiftReach, mayReceiveGift } from "../actions/coop.ts";
import type { Declaration } from "../actions/index.ts";
import { handCounts } from "../combat/hand.ts";
import { rageDebt } from "../combat/rage.ts";
import { poolSize, rageRoom } from "../combat/roll.ts";
import type { FighterState } from "../combat/state.ts";
import { countOf } from "../combat/weapons.ts";
import { setMultiplier } from "../dice/pool.ts";
import type { Id } from "../model/values.ts";
import type { AttackOption } from "./attack-options.ts";
import { lowest, NO_DICE, sizeOf, STATIC, without, type DiceMask, type HandIndex } from "./hand-index.ts";
import { giftDistanceIn } from "./situation.ts";
import { handTotal } from "./targets.ts";
import type { DecisionContext } from "./context.ts";

const MOST_ALLIES = 6;
/** After any 6s, a starting die ends on each face from 1 to 5 with this chance. It gives a 6 about as often. */
const FACE_CHANCE = 1 / 5;
const RAGE_COST = 3.5;

/** Dice set aside for a delay, a gift or a manoeuvre, and the value of doing so. */
export interface ReservedDice {
  dice: DiceMask;
  value: number;
  /** The ally who is given them. */
  to: Id | null;
  /** The `giftDistance`, where the rules ask for it. */
  distance?: number;
  manoeuvre?: Partial<Declaration>;
}

export const NOTHING: ReservedDice = { dice: NO_DICE, value: 0, to: null };

/** The worth gained, per pip, by adding `added` dice to a hand that holds `held` of the same face. */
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

/** The delays worth scoring: the highest die, the two highest faces, and the highest pair. */
export function delaysFor({ view, fighter, temper }: DecisionContext, handIndex: HandIndex): ReservedDice[] {
  const { rolled } = fighter.turn;
  const delays: ReservedDice[] = [];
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
  const high = lowest(handIndex.alike(first));
  delays.push({ dice: high, value: single * first, to: null });
  if (second) delays.push({ dice: high | lowest(handIndex.alike(second)), value: single * (first + second), to: null });
  if (!pair) return delays;
  const double = temper.patience * delayGain(2, poolSize(fighter), view.options.setCap);
  delays.push({ dice: lowest(handIndex.alike(pair), 2), value: double * pair, to: null });
  return delays;
}

/** The share of a gift's worth that an ally can put to use. One who has declared can add no attack. */
function uptake({ turn, carried }: FighterState): number {
  if (turn.declaration) return turn.declaration.attacks?.length ? 1 : 0;
  return turn.rolled.length || carried.delayed ? 0.9 : 0;
}

/** One die of each face that the fighter may give: the last of its set, since a delay takes the first. */
function givable({ turn }: FighterState, handIndex: HandIndex): DiceMask {
  let dice = NO_DICE;
  for (let left = handIndex.all; left;) {
    const face = handIndex.face(left);
    const set = handIndex.alike(face);
    const own = sizeOf(set) - countOf(turn.gifts, face);
    if (face !== STATIC && own > 0) dice |= lowest(set, own) ^ lowest(set, own - 1);
    left = without(left, set);
  }
  return dice;
}

/** The most worth that one hand can use on a target: enough to hit it, and then to put it out. */
export function appetiteFor({ foe, need, profile }: AttackOption): number {
  return Math.max(2, need) + profile.blunted + foe.standing.enough;
}

/**
 * The gift whose value to an ally most exceeds the die's worth to the giver. Worth beyond `appetite` for each of the
 * ally's attacks would only go on Defend, and counts for nothing.
 */
export function bestGift(
  { view, fighter, temper, situation }: DecisionContext,
  handIndex: HandIndex,
  appetite: number,
): ReservedDice {
  let best = NOTHING;
  if (!temper.giving) return best;
  const dice = givable(fighter, handIndex);
  let profit = -Infinity;
  let allies = 0;
  for (const ally of view.fighters) {
    // A gift between a hidden fighter and a visible one would reveal the hidden one.
    if (!ally.stats.hidden !== !fighter.stats.hidden) continue;
    const share = mayReceiveGift(fighter, ally) && ally.id !== situation.target && uptake(ally) * temper.giving;
    if (!share) continue;
    const distance = giftDistanceIn(view, ally, situation);
    if (!isInGiftReach(view.options, distance)) continue;
    const counts = handCounts(ally);
    const attacks = ally.turn.declaration?.attacks?.length ?? 1;
    const room = appetite * attacks - handTotal(ally, counts, view.options.setCap);
    if (room <= 0) continue;
    for (let left = dice; left; left ^= lowest(left)) {
      const face = handIndex.face(left);
      const value = share * Math.min(room, face * setGain(counts[face] ?? 0, 1, view.options.setCap));
      const gain = value - handIndex.worth(lowest(left));
      if (gain <= profit) continue;
      best = { dice: lowest(left), value, to: ally.id, distance };
      profit = gain;
    }
    if (++allies === MOST_ALLIES) break;
  }
  return best;
}

/** Whether the average cost of the debt, with one more Rage die, is within the share `fury` of Endurance. */
export function canAffordRage(fighter: FighterState, fury: number): boolean {
  return (rageDebt(fighter) + 1) * RAGE_COST <= (fighter.stats.endurance ?? 0) * fury;
}

/** What a Regain die is worth: little, until the debt bars another Rage die, or is too high to afford one. */
export function regainWorth({ view, fighter, temper }: DecisionContext): number {
  if (temper.simple || temper.shuns === "regain" || !rageDebt(fighter)) return 0;
  const hasRoom = rageRoom(view, fighter) > 0 && canAffordRage(fighter, temper.fury);
  return view.options.rageToll + (hasRoom ? 1 : RAGE_COST);
}
