import type { Id } from "../model/values.ts";
import type { FighterState } from "./state.ts";

export function isEnemy(fighter: FighterState, other: FighterState): boolean {
  return other.stats.side !== fighter.stats.side && other.stats.out === undefined;
}

/** Whether it is in melee, and so should not shoot. The caller knows who `isNear`. */
export function isEngaged(
  fighters: readonly FighterState[],
  fighter: FighterState,
  isNear: (enemy: FighterState) => boolean,
): boolean {
  return fighters.some((other) => isEnemy(fighter, other) && isNear(other));
}

/** Whether it has declared a blow in melee on this target, which shows that it is near whatever a map says. */
export function strikesInMelee({ turn }: FighterState, target: Id): boolean {
  return !!turn.declaration?.attacks?.some(
    (attack, index) => attack.target === target && attack.range === undefined && !turn.arms[index]?.rolled,
  );
}
