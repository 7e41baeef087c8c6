/** What delaying dice would do for next round's blow. */
import { MOST_DELAYED } from "../actions/delay.ts";
import type { FightOptions } from "../combat/options.ts";
import { poolSize } from "../combat/roll.ts";
import { createFight, fighterIn, type FighterState } from "../combat/state.ts";
import type { FightView } from "../combat/view.ts";
import { costOfUse } from "../combat/weapons.ts";
import { handWorth } from "../dice/pool.ts";
import type { Fighter } from "../model/fighter.ts";
import { chanceOfHand } from "../tactics/hands.ts";
import { loneBlowTest, type Attempt } from "./best-blow.ts";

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
  return [
    {
      declaration: { by, attacks: [{ ...attack, attack: [], damage: undefined }] },
      arms: [weapon],
      index: 0,
      chores: costOfUse(weapon, options),
    },
  ];
}

/** The two fighters as a new round finds them, and the attacks that may be made in it. */
interface NextRound {
  options: FightOptions;
  fighter: Fighter;
  target: Fighter;
  attempts: Attempt[];
}

/** Trying every hand is slow, and the board asks again at each click, so the latest answers are kept. */
const answers = new Map<string, number>();
const MOST_ANSWERS = 32;

function chanceToWound(next: NextRound, dice: number[]): number {
  const key = JSON.stringify([next, dice]);
  const known = answers.get(key);
  if (known !== undefined) return known;

  const view = createFight([next.fighter, next.target], next.options);
  const fighter = fighterIn(view, next.fighter.id);
  const tests = next.attempts.map((attempt) => loneBlowTest(view, attempt));
  const chance = chanceOfHand(poolSize(fighter), (faces) => {
    const holder = { ...fighter, turn: { ...fighter.turn, rolled: [...faces, ...dice] } };
    return tests.some((wounds) => wounds(holder));
  });
  if (answers.size >= MOST_ANSWERS) answers.clear();
  answers.set(key, chance);
  return chance;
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
  const next: NextRound = {
    options: view.options,
    fighter: fighter.stats,
    target: { ...target.stats, carried: { absorbed: target.carried.absorbed } },
    attempts: attempts.flatMap((attempt) => nextAttempt(view, attempt)),
  };
  return { dice: chosen, chance: chanceToWound(next, chosen), without: chanceToWound(next, []) };
}
