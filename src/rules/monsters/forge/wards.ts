import type { MonsterSource } from "../monster.ts";
import type { Theme } from "./theme.ts";

interface Secrets {
  bane: Theme["banes"][number];
  rite: Theme["rites"][number];
}

/**
 * The foe's wards, two seals, and the weakness text that explains them to the GM. The bane seal lifts the `hide` ward
 * and takes a third off THOLD; the rite seal takes another third, and from rank A lifts the `shroud` ward. `tier` is
 * the rank's index, from 0.
 */
export function defences(theme: Theme, { bane, rite }: Secrets, tier: number, thold: number): MonsterSource {
  const third = Math.floor(thold / 3);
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
      bane: { order: 1, name: bane.seal, tag: bane.tag, lifts: "hide", lowers: third },
      rite: { order: 2, name: rite.seal, lowers: third, ...(isShrouded && { lifts: "shroud" }) },
    },
    weakness: {
      text:
        `${bane.text} One hit with the ${bane.tag} tag ends its ${theme.hide.toLowerCase()} and lowers THOLD by ${third}. ` +
        `${rite.text} Then break that seal on its sheet: it ${also} THOLD by ${third} more.`,
      clues: `${bane.clue}\n${rite.clue}`,
    },
  };
}
