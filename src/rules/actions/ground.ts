import * as v from "valibot";
import { isSpent, useFeature } from "../combat/ground.ts";
import { fighterIn, standingTarget } from "../combat/state.ts";
import { featureSchema } from "../model/ground.ts";
import { optionalText, someDice } from "../model/values.ts";
import { refusal } from "../refusals.ts";
import { anyDiceIn, noCheck, type Action } from "./action.ts";
import { checkManoeuvres, checkTarget } from "./checks.ts";

/** It holds the whole feature, so that a record needs no scene. */
const fields = { ground: v.optional(v.object({ feature: featureSchema, target: v.string(), dice: someDice })) };
const choices = { groundWith: optionalText, groundOn: optionalText };

export const groundAction: Action<typeof fields, typeof choices> = {
  fields,
  choices,
  slots: () => ({ ground: "many" }),
  dice: ({ ground }) => ground?.dice,
  revisable: false,
  fixed: ({ ground }) => ground,
  checkChoices(fight, { fighter: { id }, declaration: { ground } }) {
    if (!ground) return;
    const { feature, target, dice } = ground;
    checkManoeuvres(fight, id);
    checkTarget(fight, id, target);
    const named = { feature: feature.name, dice: feature.cost };
    if (!feature.cost) throw refusal("noProp", id, named);
    if (isSpent(fight, feature, id)) throw refusal("featureSpent", id, named);
    if (dice.length < feature.cost) throw refusal("featureCost", id, named);
  },
  checkDice: noCheck,
  effects: {
    tried(fight, { id }, { ground }) {
      if (!ground || !standingTarget(fight, ground.target)) return undefined;
      const { target, feature } = ground;
      return { kind: "manoeuvre", manoeuvre: "ground", by: id, fighter: target, result: "works", name: feature.name };
    },
    worked(fight, { by, fighter }, { ground }) {
      if (ground) useFeature(fight, fighterIn(fight, by), ground.feature, fighterIn(fight, fighter));
    },
  },
  hide: ({ ground }, sees) => ({ ground: ground && sees(ground.target) ? ground : undefined }),
  fromDraft({ draft, defaults }) {
    const dice = anyDiceIn(draft, "ground");
    const props = defaults.ground.filter(({ cost }) => cost > 0);
    const feature = props.find(({ id }) => id === draft.groundWith) ?? props[0];
    return { ground: dice && feature && { feature, target: draft.groundOn ?? defaults.target, dice } };
  },
  toDraft: ({ ground }) => ({
    dice: { ground: ground?.dice },
    choices: { groundWith: ground?.feature.id, groundOn: ground?.target },
  }),
};
