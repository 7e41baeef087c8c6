import { optionalDice } from "../model/values.ts";
import { anyDiceIn, noCheck, nothingHidden, type Action } from "./action.ts";

const fields = { defend: optionalDice };

/** Its dice count in `defenseOf`. */
export const defendAction: Action<typeof fields> = {
  fields,
  choices: {},
  slots: () => ({ defend: "many" }),
  dice: ({ defend }) => defend,
  revisable: true,
  fixed: () => null,
  checkChoices: noCheck,
  checkDice: noCheck,
  effects: {},
  hide: nothingHidden,
  fromDraft: ({ draft }) => ({ defend: anyDiceIn(draft, "defend") }),
  toDraft: ({ defend }) => ({ dice: { defend } }),
};
