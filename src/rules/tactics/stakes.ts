import type { Contender, Settings } from "../combat/state.ts";
import { soakOf } from "../combat/strike.ts";
import { formulaMean, parseFormula } from "../dice/formula.ts";
import type { Weapon } from "../fighter.ts";
import type { Blow } from "../harm/blow.ts";
import { previewBlow } from "../harm/pipeline.ts";
import { currentThreshold } from "../harm/seals.ts";
import { crossThreshold } from "../harm/threshold.ts";

/** What putting a fighter out is worth, for each of its Combat Dice, on top of the harm. */
const FELLING = 7;
/** What a point towards a `perRound` THOLD is worth before the THOLD is reached. */
const PART_TALLY = 0.4;
/** A blow so heavy that no ward stops all of it. */
export const PROBE = 1e6;

/** How a target's wards treat one kind of blow, learned by previewing a very heavy one. */
export interface Bite {
  target: Contender;
  /** 0 when Might or immunity stops the blow. */
  multiplier: number;
  /** What reduction, soak and absorption take off. */
  blunted: number;
  /** The THOLD that it meets; 0 for a mortal. */
  threshold: number;
  /** Every hit takes at least 1 SHP, or the only hit die. */
  sure: boolean;
}

export function biteOf(target: Contender, blow: Blow, options: Settings, soak = soakOf(target, options.setCap)): Bite {
  const harm = previewBlow(target, blow, options);
  let multiplier = harm.damage > 0 ? 1 : 0;
  for (const { step, amount } of harm.steps) if (step === "sneak") multiplier *= amount;
  const mayBeSure = !!harm.threshold && (!!blow.bane?.length || options.hitDiceVariant);
  const sure = !!harm.slain || (mayBeSure && previewBlow(target, { ...blow, amount: 0 }, options).lost > 0);
  const blunted = blow.amount * multiplier - harm.damage + soak;
  return { target, multiplier, blunted, threshold: harm.threshold?.value ?? 0, sure };
}

/** The harm of a hit, in points. A point is 1 Health; 1 SHP is as many points as the creature's THOLD. */
export function harmOf({ target, multiplier, blunted, threshold, sure }: Bite, force: number): number {
  if (!multiplier) return 0;
  const damage = Math.max(0, force * multiplier - blunted);
  const { supernatural, health = 0 } = target.stats;
  if (!supernatural) return sure ? Math.max(damage, health + 20) : damage;
  const { mode = "perHit", superDie = 1 } = supernatural;
  const crossing = crossThreshold(damage, threshold, mode, sure, { tallies: [] });
  const shp = crossing.tally === undefined ? crossing.points : crossing.tally / threshold;
  return (shp * currentThreshold(target.stats) * (superDie + 1)) / 2;
}

/** The least force that does real harm. */
export function leastForce({ multiplier, blunted, threshold, sure }: Bite): number {
  return sure ? 0 : Math.ceil((blunted + Math.max(1, threshold)) / multiplier);
}

/** The chance that a fighter is out after taking this much harm in a round. */
export function chanceOut({ stats }: Contender, harm: number, { stomachTarget }: Settings): number {
  if (stats.supernatural) return harm >= stats.supernatural.shp * currentThreshold(stats) ? 1 : 0;
  const below = harm - (stats.health ?? 0);
  if (harm <= 0 || below < 0) return 0;
  // A mystery's Stomach is unknown, so it is taken to be middling.
  return Math.max(0, Math.min(1, (stomachTarget + below - (stats.stomach ?? 10) - 1) / 20));
}

/** What it is worth that a fighter takes this much harm, in all, this round. */
export function stake(fighter: Contender, harm: number, options: Settings): number {
  if (harm <= 0) return 0;
  const { stats } = fighter;
  const out = chanceOut(fighter, harm, options);
  const felling = FELLING * stats.combatDice * out;
  if (!stats.supernatural) {
    const health = Math.max(0, stats.health ?? 0);
    const pastSaving = Math.max(1, (stats.stomach ?? 10) + 21 - options.stomachTarget);
    return Math.min(harm, health) + Math.min(Math.max(0, harm - health), pastSaving) / 2 + felling;
  }
  const threshold = currentThreshold(stats);
  if (out) return stats.supernatural.shp * threshold + felling;
  return harm - (harm % threshold) * (1 - PART_TALLY);
}

const means = new WeakMap<object, number>();

/** What rolled damage adds to a hit on average, with the save for half taken as an even chance. */
export function rolledForce({ rolled }: Weapon): number {
  if (!rolled) return 0;
  const mean = means.get(rolled) ?? formulaMean(parseFormula(rolled.formula));
  means.set(rolled, mean);
  return rolled.hit === "save" ? mean * 0.75 : mean;
}
