import { giftDistance } from "../actions/coop.ts";
import { isEngaged } from "../combat/reach.ts";
import { standingTarget, type FighterState, type Fight } from "../combat/state.ts";
import type { Survey } from "../map/survey.ts";
import type { Feature } from "../model/ground.ts";
import type { Id } from "../model/values.ts";

/** Positions and targeting, which the fight's state does not hold. */
export interface Situation {
  /** Metres on foot: 0 in melee, and Infinity where there is no path. */
  distanceTo(target: Id): number;
  /** Where tokens move by themselves, the map's word on sight and on the ground. */
  survey?: Survey;
  ground?: readonly Feature[];
  /** A preferred target, kept when it can be attacked at all. */
  target?: Id;
}

export const IN_MELEE: Situation = { distanceTo: () => 0 };

/** The situation's own target, if it can be attacked at all. */
export function preferredTarget(view: Fight, fighter: FighterState, { target }: Situation): FighterState | undefined {
  return target === fighter.id ? undefined : standingTarget(view, target);
}

/** Whether it can lay hands on another without a move. */
export function isAtHand(situation: Situation, id: Id): boolean {
  return situation.survey ? situation.survey.reaches(id) : situation.distanceTo(id) <= 0;
}

export function isEngagedIn(fighters: readonly FighterState[], fighter: FighterState, situation: Situation): boolean {
  return isEngaged(fighters, fighter, ({ id }) => isAtHand(situation, id));
}

/** The `giftDistance` to an ally, or 0 where the rules set no limit on it. */
export function giftDistanceIn(view: Fight, ally: FighterState, situation: Situation): number {
  if (view.options.giftReach === undefined) return 0;
  return giftDistance(view, ally, (id) => situation.survey?.apartFrom(id) ?? situation.distanceTo(id));
}
