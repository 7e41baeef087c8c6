import type { MonsterSource } from "../monster.ts";
import { RANKS, rankThreshold, thresholdIn, type Rank, type RankSettings } from "../ranks.ts";
import type { Theme } from "./theme.ts";

interface Secrets {
  bane: Theme["banes"][number];
  rite: Theme["rites"][number];
}

/** What each seal takes off THOLD: a third of the rank's, rounded down on the printed scale. */
export function sealLowering(rank: Rank, world: RankSettings): number {
  const printed = world.ruleset === "classic" ? rankThreshold(rank, world) : RANKS[rank].threshold;
  return thresholdIn(world.ruleset, Math.floor(printed / 3));
}

/**
 * The foe's wards, two seals, and the weakness text that explains them to the GM. The bane seal lifts the `hide` ward
 * and lowers THOLD; the rite seal lowers it again, and from rank A lifts the `shroud` ward. `tier` is the rank's index,
 * from 0.
 */
export function defences(theme: Theme, { bane, rite }: Secrets, tier: number, lowers: number): MonsterSource {
  const isShrouded = tier >= 2;
  const also = isShrouded ? `ends its ${theme.shroud.toLowerCase()} and lowers` : "lowers";
  return {
    wards: {
      hide: { order: 1, name: theme.hide, type: "reduction", amount: 4 + 2 * tier },
      element: { order: 2, name: `Immune to ${theme.element}`, type: "immunity", tags: [theme.element] },
      ...(tier >= 1 && { softSpot: { order: 3, name: theme.softSpot, type: "weakPoint" } }),
      ...(isShrouded && {
        shroud: { order: 4, name: theme.shroud, type: "absorption", amount: 3 * tier, per: "round" },
      }),
    },
    seals: {
      bane: { order: 1, name: bane.seal, tag: bane.tag, lifts: "hide", lowers },
      rite: { order: 2, name: rite.seal, lowers, ...(isShrouded && { lifts: "shroud" }) },
    },
    weakness: {
      text:
        `${bane.text} One hit with the ${bane.tag} tag ends its ${theme.hide.toLowerCase()} and lowers THOLD by ${lowers}. ` +
        `${rite.text} Then break that seal on its sheet: it ${also} THOLD by ${lowers} more.`,
      clues: `${bane.clue}\n${rite.clue}`,
    },
  };
}
