import type { FighterState } from "../combat/state.ts";
import { DEFAULTS } from "../defaults.ts";
import { optionalDice } from "../model/values.ts";
import { anyDiceIn, noCheck, nothingHidden, sorted, type Action } from "./action.ts";
import type { Declaration } from "./index.ts";

const fields = { move: optionalDice };

/** The metres that one Move die takes a fighter. */
export function pace({ stats }: FighterState): number {
  return stats.move ?? DEFAULTS.move;
}

export function metresMoved(fighter: FighterState, { move = [] }: Declaration): number {
  return move.length * pace(fighter);
}

/** The engine stores no positions, so the caller must move the fighter. */
export const moveAction: Action<typeof fields> = {
  fields,
  choices: {},
  slots: () => ({ move: "many" }),
  dice: ({ move }) => move,
  revisable: false,
  fixed: ({ move }) => sorted(move),
  checkChoices: noCheck,
  checkDice: noCheck,
  effects: {},
  hide: nothingHidden,
  fromDraft: ({ draft }) => ({ move: anyDiceIn(draft, "move") }),
  toDraft: ({ move }) => ({ dice: { move } }),
};
