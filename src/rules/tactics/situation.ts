import { giftDistance } from "../actions/coop.ts";
import { pace } from "../actions/move.ts";
import { isEngaged } from "../combat/reach.ts";
import { findFighter, type FighterState, type Fight } from "../combat/state.ts";
import type { Id } from "../model/values.ts";

/** Positions and targeting, which the fight's state does not hold. */
export interface Situation {
  /** Metres; 0 means in melee. */
  distanceTo(target: Id): number;
  /** A preferred target, kept when it can be attacked at all. */
  target?: Id;
}

export const IN_MELEE: Situation = { distanceTo: () => 0 };

/** The Move dice that close this distance; Infinity for a fighter who cannot move. */
export function movesToClose(fighter: FighterState, metres: number): number {
  return metres > 0 ? Math.ceil(metres / pace(fighter)) : 0;
}

/** The situation's own target, if it can be attacked at all. */
export function preferredTarget(view: Fight, fighter: FighterState, { target }: Situation): FighterState | undefined {
  const preferred = target === undefined || target === fighter.id ? undefined : findFighter(view, target);
  return preferred?.stats.out ? undefined : preferred;
}

export function isEngagedIn(fighters: readonly FighterState[], fighter: FighterState, situation: Situation): boolean {
  return isEngaged(fighters, fighter, ({ id }) => situation.distanceTo(id) <= 0);
}

/** The `giftDistance` to an ally, or 0 where the rules set no limit on it. */
export function giftDistanceIn(view: Fight, ally: FighterState, situation: Situation): number {
  return view.options.giftReach === undefined ? 0 : giftDistance(view, ally, (id) => situation.distanceTo(id));
}
