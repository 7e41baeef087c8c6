import type { Ability } from "../model/ability.ts";
import type { Feature } from "../model/ground.ts";
import type { Fight, FighterState } from "./state.ts";
import { queueActivation } from "./triggers.ts";

/** Whether a feature that works once has been used, or another fighter has declared that it will be. */
export function isSpent({ fighters }: Fight, { id, once }: Feature, by: string): boolean {
  const takes = ({ id: other, carried, turn: { declaration } }: FighterState): boolean =>
    !!carried.used?.includes(id) ||
    (other !== by && [declaration?.ground?.feature, declaration?.shove?.into].some((used) => used?.id === id));
  return !!once && fighters.some(takes);
}

export function abilityOf({ id, name, damage, tags, save, condition, rounds }: Feature): Ability {
  return { id, name, trigger: "hit", target: "victim", damage, tags, save, halves: true, condition, rounds };
}

/** Its effect follows in the Aftermath, as an ability of its user's. */
export function useFeature(fight: Fight, user: FighterState, feature: Feature, target: FighterState): void {
  if (feature.once) user.carried.used = [...(user.carried.used ?? []), feature.id];
  queueActivation(fight, user, abilityOf(feature), target);
}
