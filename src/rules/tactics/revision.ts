import type { Declaration } from "../actions/index.ts";
import type { FighterState } from "../combat/state.ts";
import { defenseOf, soakOf } from "../combat/strike.ts";
import type { FightView } from "../combat/view.ts";
import { glances } from "../way-through/glancing.ts";
import { quickDraft } from "./decide.ts";
import type { Situation } from "./situation.ts";

function guardOf({ options }: FightView, fighter: FighterState, declaration: Declaration): number {
  return defenseOf(fighter, options, undefined, declaration) + soakOf(fighter, options, declaration);
}

/**
 * The revision that a fighter is offered on being given a die: the best guess. If that would lower its guard for blows
 * that glance, its dice stay as declared, and the gift goes on Defend.
 */
export function readyRevision(view: FightView, fighter: FighterState, situation: Situation): Declaration {
  const best = quickDraft("best", view, fighter, situation);
  const { declaration, gifts } = fighter.turn;
  if (!declaration || guardOf(view, fighter, best) >= guardOf(view, fighter, declaration)) return best;
  const isFutile = best.attacks?.every((_, index) => glances(view, fighter, best, index));
  return isFutile ? { ...declaration, defend: [...(declaration.defend ?? []), ...gifts.slice(-1)] } : best;
}
