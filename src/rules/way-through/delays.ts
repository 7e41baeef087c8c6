/** What delaying dice would do for next round's blow. */
import { MOST_DELAYED } from "../actions/delay.ts";
import { poolSize } from "../combat/roll.ts";
import { freshTurn, type FighterState } from "../combat/state.ts";
import type { FightView } from "../combat/view.ts";
import { costOfUse } from "../combat/weapons.ts";
import { handWorth } from "../dice/pool.ts";
import { chanceOfHand } from "../tactics/hands.ts";
import { bestBlow, type Attempt } from "./best-blow.ts";

/** The chances to wound next round, with no Rage die or gift, against a target who does not defend. */
export interface DelayOdds {
  dice: number[];
  chance: number;
  /** The chance with no dice delayed. */
  without: number;
}

/** A larger pool has too many hands to try while a player waits. */
const MOST_POOL = 8;

/** The same attack as the only action of a new round, by a fighter who has reached its target. */
function nextAttempt({ options }: FightView, { declaration: { by, attacks }, arms, index }: Attempt): Attempt[] {
  const [attack, weapon] = [attacks?.[index], arms[index]];
  if (!attack || !weapon) return [];
  return [{ declaration: { by, attacks: [attack] }, arms: [weapon], index: 0, chores: costOfUse(weapon, options) }];
}

function chanceToWound(
  view: FightView,
  [fighter, target]: [FighterState, FighterState],
  attempts: readonly Attempt[],
  dice: number[],
): number {
  const nextView = { ...view, fighters: [fighter, { ...target, turn: freshTurn() }], order: [], unseen: [] };
  const next = attempts.flatMap((attempt) => nextAttempt(view, attempt));
  return chanceOfHand(poolSize(fighter), (faces) => {
    const turn = { ...freshTurn(), rolled: [...faces, ...dice] };
    return !!bestBlow(nextView, { ...fighter, carried: {}, turn }, next)?.wounds;
  });
}

/** The dice that are worth the most in this round's roll, which are the best to keep for a set. */
function diceToDelay({ options }: FightView, { turn: { rolled } }: FighterState): number[] {
  const worth = handWorth(rolled, Math.min(options.setCap, MOST_DELAYED));
  return rolled.toSorted((a, b) => (worth[b] ?? 0) - (worth[a] ?? 0) || b - a).slice(0, MOST_DELAYED);
}

/** For the `chosen` dice, or else for the best of the roll. Null if there are none, or too many hands to try. */
export function delayOdds(
  view: FightView,
  fighter: FighterState,
  target: FighterState,
  attempts: readonly Attempt[],
  chosen: number[] = diceToDelay(view, fighter),
): DelayOdds | null {
  if (!chosen.length || chosen.length > MOST_DELAYED || poolSize(fighter) > MOST_POOL) return null;
  const chance = (dice: number[]): number => chanceToWound(view, [fighter, target], attempts, dice);
  return { dice: chosen, chance: chance(chosen), without: chance([]) };
}
