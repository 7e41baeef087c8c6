import * as v from "valibot";
import { refusal } from "../refusals.ts";
import { dieSchema, optionalDice } from "../model/values.ts";
import { anyDiceIn, diceIn, noCheck, nothingHidden, type Action } from "./action.ts";

const fields = { cover: v.optional(dieSchema), soak: optionalDice };

/** Its dice count in `soakOf`. */
export const soakAction: Action<typeof fields> = {
  fields,
  choices: {},
  slots: () => ({ cover: "one", soak: "many" }),
  dice: ({ cover, soak }) => (cover === undefined ? soak : [cover, ...(soak ?? [])]),
  revisable: true,
  fixed: () => null,
  checkChoices: noCheck,
  checkDice({ fighter, declaration: { cover, soak } }) {
    const covered = cover !== undefined;
    if (covered !== !!soak?.length) throw refusal(covered ? "needsSoak" : "needsCover", fighter.id);
  },
  effects: {},
  hide: nothingHidden,
  fromDraft: ({ draft }) => ({ cover: diceIn(draft, "cover")[0], soak: anyDiceIn(draft, "soak") }),
  toDraft: ({ cover, soak }) => ({ dice: { cover, soak } }),
};
