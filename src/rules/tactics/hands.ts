/** The kept faces of a roll, and the chance of rolling just those. */
export interface Hand {
  faces: number[];
  chance: number;
}

/** Chains of 6s are followed until all longer ones together are less likely than this. */
export const ODDS_ERROR = 1e-9;

/** Every hand that `dice` starting dice can give, leaving out 6s, using the faces from `face` down to the dropped 1. */
function endings(dice: number, face = 5): Hand[] {
  if (face === 1) return [{ faces: [], chance: 1 }];
  const hands: Hand[] = [];
  let chance = (1 - 1 / face) ** dice;
  for (let count = 0; count <= dice; count++) {
    const alike = Array.from({ length: count }, () => face);
    for (const rest of endings(dice - count, face - 1)) {
      hands.push({ faces: [...rest.faces, ...alike], chance: chance * rest.chance });
    }
    chance *= (dice - count) / (count + 1) / (face - 1);
  }
  return hands;
}

/**
 * The chance that a pool gives a hand for which `succeeds` is true. An extra 6 never makes a hand worse, so once some
 * number of 6s succeeds, all longer chains are counted in one sum, and the answer is exact. The only error is from
 * hands that still fail when the chance of a longer chain is below `ODDS_ERROR`.
 */
export function chanceOfHand(dice: number, succeeds: (faces: number[]) => boolean): number {
  let sum = 0;
  for (const { faces, chance } of endings(dice)) {
    let exactly = (5 / 6) ** dice;
    let atLeast = 1;
    for (let sixes = 0; atLeast > ODDS_ERROR; sixes++) {
      if (succeeds(faces)) {
        sum += chance * atLeast;
        break;
      }
      faces.push(6);
      atLeast -= exactly;
      exactly *= (dice + sixes) / (sixes + 1) / 6;
    }
  }
  return Math.min(1, sum);
}
