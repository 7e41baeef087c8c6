import { rollDice, sum, type RollDie } from "../dice/source.ts";
import type { ThresholdMode } from "../model/fighter.ts";
import type { RulesetId } from "../rulesets.ts";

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

/** The printed THOLDs were made for weapons that roll one die. The standard rule set multiplies them by this. */
export const STANDARD_SCALE = 5;

export function thresholdIn(ruleset: RulesetId, printed: number): number {
  return ruleset === "standard" ? printed * STANDARD_SCALE : printed;
}

/** The world's settings that a new THOLD and SHP depend on. */
export interface RankSettings {
  ruleset: RulesetId;
  scale: Scale;
  mode: ThresholdMode;
}

/** Only the classic rule set has scale presets. */
export function rankThreshold(rank: Rank, { ruleset, scale }: RankSettings): number {
  return ruleset === "classic" && scale !== "rank" ? SCALE_PRESETS[scale] : thresholdIn(ruleset, RANKS[rank].threshold);
}

/** House ruling: a standard rank's THOLD is what is left once every seal is broken, so its seals stand on top. */
export function sealedThreshold(rank: Rank, settings: RankSettings, lowerings: readonly number[]): number {
  return rankThreshold(rank, settings) + (settings.ruleset === "standard" ? sum(lowerings) : 0);
}

/** The level at which a supernatural creature saves and attacks. */
export function saveLevel(shd: number): number {
  return 2 * shd;
}

type ShpSettings = Pick<RankSettings, "ruleset" | "mode">;

/** Otherwise it has 1d8 SHP for each SHD. */
function hasOneShpEach({ ruleset, mode }: ShpSettings): boolean {
  return ruleset === "standard" || mode === "single";
}

export function shpFormula(shd: number, settings: ShpSettings): string {
  return hasOneShpEach(settings) ? `${shd}` : `${shd}d${SHP_DIE}`;
}

export function rollShp(roll: RollDie, shd: number, settings: ShpSettings): number {
  return hasOneShpEach(settings) ? shd : sum(rollDice(roll, shd, SHP_DIE));
}

/** What `rollShp` gives on average, rounded down. */
export function averageShp(shd: number, settings: ShpSettings): number {
  return Math.floor(rollShp((sides) => (sides + 1) / 2, shd, settings));
}
