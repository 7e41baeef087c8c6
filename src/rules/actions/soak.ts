import * as v from "valibot";
import { soaksWithShield } from "../combat/strike.ts";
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
  checkDice({ fighter, declaration: { cover, soak, wield }, options }) {
    if (cover !== undefined && !soak?.length) throw refusal("needsSoak", fighter.id);
    if (cover === undefined && soak?.length && !soaksWithShield(fighter.stats, options, wield))
      throw refusal("needsCover", fighter.id);
  },
  effects: {},
  hide: nothingHidden,
  fromDraft: ({ draft }) => ({ cover: diceIn(draft, "cover")[0], soak: anyDiceIn(draft, "soak") }),
  toDraft: ({ cover, soak }) => ({ dice: { cover, soak } }),
};
