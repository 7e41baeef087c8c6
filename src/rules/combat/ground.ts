import type { Ability } from "../model/ability.ts";
import type { Feature } from "../model/ground.ts";
import type { Fight, FighterState } from "./state.ts";
import { queueActivation } from "./triggers.ts";

export function isUsedUp({ fighters }: Fight, { id }: Feature): boolean {
  return fighters.some(({ carried }) => carried.used?.includes(id));
}

/** Whether a feature that works once has been used, or another fighter has declared that it will be. */
export function isSpent(fight: Fight, feature: Feature, by: string): boolean {
  const takes = ({ id, turn: { declaration } }: FighterState): boolean =>
    id !== by && [declaration?.ground?.feature, declaration?.shove?.into].some((used) => used?.id === feature.id);
  return !!feature.once && (isUsedUp(fight, feature) || fight.fighters.some(takes));
}

function abilityOf({ id, name, damage, tags, save, condition, rounds }: Feature): Ability {
  return { id, name, trigger: "hit", target: "victim", damage, tags, save, halves: true, condition, rounds };
}

/** Its effect follows in the Aftermath, as an ability of its user's. */
export function useFeature(fight: Fight, user: FighterState, feature: Feature, target: FighterState): void {
  if (feature.once) user.carried.used = [...(user.carried.used ?? []), feature.id];
  queueActivation(fight, user, abilityOf(feature), target);
}
