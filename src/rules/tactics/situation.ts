import { findFighter, type Contender, type Fight } from "../combat/state.ts";
import { DEFAULTS } from "../defaults.ts";
import type { Id } from "../fighter.ts";

/** What the fight's state does not hold: where everyone stands. */
export interface Situation {
  /** Metres; 0 means in melee. */
  distanceTo(target: Id): number;
  /** A preferred target, kept when it can be attacked at all. */
  target?: Id;
}

export const IN_MELEE: Situation = { distanceTo: () => 0 };

export function isEnemy(fighter: Contender, other: Contender): boolean {
  return other.stats.side !== fighter.stats.side && other.stats.out === undefined;
}

export function pace({ stats }: Contender): number {
  return stats.move ?? DEFAULTS.move;
}

/** The Move dice that close this distance; Infinity for a fighter who cannot move. */
export function movesToClose(fighter: Contender, metres: number): number {
  return metres > 0 ? Math.ceil(metres / pace(fighter)) : 0;
}

/** The situation's own target, if it can be attacked at all. */
export function preferredTarget(view: Fight, fighter: Contender, { target }: Situation): Contender | undefined {
  const preferred = target === undefined || target === fighter.id ? undefined : findFighter(view, target);
  return preferred?.stats.out ? undefined : preferred;
}

export function isEngaged(fighters: readonly Contender[], fighter: Contender, situation: Situation): boolean {
  return fighters.some((other) => isEnemy(fighter, other) && situation.distanceTo(other.id) <= 0);
}
