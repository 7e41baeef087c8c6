import * as v from "valibot";
import { rageDebt } from "../combat/rage.ts";
import { refusal } from "../refusals.ts";
import { dieSchema } from "../model/values.ts";
import { diceIn, noCheck, nothingHidden, type Action } from "./action.ts";

const fields = { regain: v.optional(dieSchema) };

export const regainAction: Action<typeof fields> = {
  fields,
  choices: {},
  slots: () => ({ regain: "one" }),
  dice: ({ regain }) => (regain === undefined ? undefined : [regain]),
  revisable: false,
  fixed: ({ regain }) => regain,
  checkChoices({ options }, { fighter, declaration: { regain, attacks } }) {
    if (regain === undefined) return;
    if (rageDebt(fighter) === 0) throw refusal("regainDebt", fighter.id);
    if (options.regainAtRest && attacks?.length) throw refusal("regainAttack", fighter.id);
  },
  checkDice: noCheck,
  effects: {
    resolved({ fighter: { stats }, declaration }) {
      if (declaration.regain !== undefined) stats.rageDebt = Math.max(0, (stats.rageDebt ?? 0) - 1);
    },
  },
  hide: nothingHidden,
  fromDraft: ({ draft }) => ({ regain: diceIn(draft, "regain")[0] }),
  toDraft: ({ regain }) => ({ dice: { regain } }),
};
