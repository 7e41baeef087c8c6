/** Checks that several actions share. */
import { findFighter, type Fight, type FighterState } from "../combat/state.ts";
import type { Id } from "../model/values.ts";
import { refusal } from "../refusals.ts";

export function checkTarget(fight: Fight, by: Id, id: Id): FighterState {
  const target = findFighter(fight, id);
  if (!target) throw refusal("noTarget", by);
  if (target.id === by) throw refusal("selfTarget", by);
  if (target.stats.out) throw refusal("targetOut", by);
  return target;
}

export function checkManoeuvres({ options }: Fight, by: Id): void {
  if (!options.manoeuvres) throw refusal("noManoeuvres", by);
}
