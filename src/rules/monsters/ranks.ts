import { rollDice, sum, type RollDie } from "../dice/source.ts";
import type { ThresholdMode } from "../model/fighter.ts";

export const RANK_IDS = ["C", "B", "A", "God"] as const;
export type Rank = (typeof RANK_IDS)[number];

/** Jorge's ranks. Might is a house ruling. */
export const RANKS: Record<Rank, { leastShd: number; mostShd: number; threshold: number; might: number }> = {
  C: { leastShd: 1, mostShd: 3, threshold: 6, might: 4 },
  B: { leastShd: 3, mostShd: 5, threshold: 8, might: 5 },
  A: { leastShd: 5, mostShd: 7, threshold: 10, might: 6 },
  God: { leastShd: 7, mostShd: Infinity, threshold: 12, might: 7 },
};

/** Where a new THOLD comes from: the creature's rank, or one number for the whole world. */
export const SCALE_IDS = ["rank", "odd", "bx", "rifts"] as const;
export type Scale = (typeof SCALE_IDS)[number];

export const SCALE_PRESETS: Record<Exclude<Scale, "rank">, number> = { odd: 6, bx: 10, rifts: 100 };

export const SHP_DIE = 8;

/** The ranges overlap; at a boundary the lower rank is the default. */
export function rankFor(shd: number): Rank {
  return RANK_IDS.find((rank) => shd <= RANKS[rank].mostShd) ?? "God";
}

/** The SHD of this rank that is nearest to `hitDice`. */
export function shdWithin(rank: Rank, hitDice: number): number {
  const { leastShd, mostShd } = RANKS[rank];
  return Math.min(Math.max(Math.floor(hitDice), leastShd), mostShd);
}

export function rankThreshold(rank: Rank, scale: Scale = "rank"): number {
  return scale === "rank" ? RANKS[rank].threshold : SCALE_PRESETS[scale];
}

/** The level at which a supernatural creature saves and attacks. */
export function saveLevel(shd: number): number {
  return 2 * shd;
}

/** 1d8 per SHD; a monster made for `single` has one SHP per hit die instead. */
export function shpFormula(shd: number, mode: ThresholdMode): string {
  return mode === "single" ? `${shd}` : `${shd}d${SHP_DIE}`;
}

export function rollShp(roll: RollDie, shd: number, mode: ThresholdMode): number {
  return mode === "single" ? shd : sum(rollDice(roll, shd, SHP_DIE));
}

/** What `rollShp` gives on average, rounded down. */
export function averageShp(shd: number, mode: ThresholdMode): number {
  return Math.floor(rollShp((sides) => (sides + 1) / 2, shd, mode));
}
