import { mayReceiveGift } from "../combat/placement.ts";
import { rageDebt } from "../combat/rage.ts";
import { handOf } from "../combat/hand.ts";
import { poolSize } from "../combat/roll.ts";
import type { Contender } from "../combat/state.ts";
import { countOf } from "../combat/weapons.ts";
import { setMultiplier } from "../dice/pool.ts";
import type { Id } from "../fighter.ts";
import { EMPTY, STATIC, type Purse, type Worth } from "./purse.ts";
import type { Survey } from "./survey.ts";

const MOST_DELAYS = 5;
const MOST_GIFTS = 2;
const MOST_ALLIES = 6;
/** A starting die's chain ends on each face from 1 to 5 alike, and holds a 6 about as often. */
const FACE_CHANCE = 1 / 5;

/** Dice set aside from this round's blows, and what that is worth. */
export interface Aside {
  dice: Purse;
  value: number;
  /** The ally who is given them. */
  to?: Id;
}

export const NOTHING: Aside = { dice: EMPTY, value: 0 };

/** What `added` dice of a face add to a hand that holds `held` of it. */
function setGain(face: number, held: number, added: number, setCap: number): number {
  return face * ((held + added) * setMultiplier(held + added, setCap) - held * setMultiplier(held, setCap));
}

/** What delayed dice of one face add to next round's hand, on average. */
function delayGain(face: number, count: number, pool: number, setCap: number): number {
  let gain = 0;
  let chance = (1 - FACE_CHANCE) ** pool;
  for (let held = 0; held <= pool; held++) {
    gain += chance * setGain(face, held, count, setCap);
    chance *= ((pool - held) / (held + 1)) * (FACE_CHANCE / (1 - FACE_CHANCE));
  }
  return gain;
}

/** Those that gain the most over what their dice are worth now. */
function best(asides: Aside[], worth: Worth, most: number): Aside[] {
  if (asides.length <= most) return asides;
  const profit = ({ dice, value }: Aside): number => dice.reduce((left, face) => left - (worth[face] ?? 0), value);
  return asides.toSorted((a, b) => profit(b) - profit(a)).slice(0, most);
}

export function delaysFor({ view, fighter, temper }: Survey, worth: Worth): Aside[] {
  if (!temper.patience) return [NOTHING];
  const { rolled } = fighter.turn;
  const gain = (face: number, count: number): number =>
    temper.patience * delayGain(face, count, poolSize(fighter), view.options.setCap);
  const singles: Aside[] = [];
  const pairs: Aside[] = [];
  for (let face = 2; face <= 6; face++) {
    const count = countOf(rolled, face);
    if (!count) continue;
    const value = gain(face, 1);
    for (const other of singles) pairs.push({ dice: [other.dice[0] ?? 0, face], value: other.value + value });
    singles.push({ dice: [face], value });
    if (count > 1) pairs.push({ dice: [face, face], value: gain(face, 2) });
  }
  return [NOTHING, ...best(singles.concat(pairs), worth, MOST_DELAYS)];
}

/** The share of a gift's worth that an ally can put to use. One who has declared can add no attack. */
function uptake({ turn }: Contender, hand: readonly number[]): number {
  if (turn.declaration) return turn.declaration.attacks?.length ? 1 : 0;
  return hand.length ? 0.9 : 0;
}

export function giftsFor({ view, fighter, temper, situation }: Survey, dice: Purse, worth: Worth): Aside[] {
  if (!temper.giving) return [NOTHING];
  const gifts: Aside[] = [];
  let allies = 0;
  for (const ally of view.fighters) {
    if (!mayReceiveGift(fighter, ally) || ally.id === situation.target) continue;
    const hand = handOf(ally);
    const share = uptake(ally, hand) * temper.giving;
    if (!share) continue;
    for (const face of dice) {
      if (face === STATIC || countOf(dice, face) <= countOf(fighter.turn.gifts, face)) continue;
      const value = share * setGain(face, countOf(hand, face), 1, view.options.setCap);
      const known = gifts.find((gift) => gift.dice[0] === face);
      if (!known) gifts.push({ dice: [face], value, to: ally.id });
      else if (value > known.value) Object.assign(known, { value, to: ally.id });
    }
    if (++allies === MOST_ALLIES) break;
  }
  return [NOTHING, ...best(gifts, worth, MOST_GIFTS)];
}

const RAGE_COST = 3.5;

/** Whether one more Rage die would stay within the share of Endurance that this temper stakes. */
export function canAffordRage(fighter: Contender, fury: number): boolean {
  return (rageDebt(fighter) + 1) * RAGE_COST <= (fighter.stats.endurance ?? 0) * fury;
}

/** What a Regain die is worth: little, until the debt forbids more Rage. */
export function regainWorth({ fighter, temper }: Survey): number {
  if (temper.simple || !rageDebt(fighter)) return 0;
  return canAffordRage(fighter, temper.fury) ? 1 : RAGE_COST;
}
