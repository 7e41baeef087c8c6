import * as v from "valibot";
import { gainCondition } from "../combat/conditions.ts";
import { contestOf } from "../combat/contest.ts";
import { fighterIn, standingTarget } from "../combat/state.ts";
import { defenseOf } from "../combat/strike.ts";
import { dealBlow } from "../harm/pipeline.ts";
import { optionalText, someDice } from "../model/values.ts";
import { refusal } from "../refusals.ts";
import { anyDiceIn, noCheck, type Action } from "./action.ts";
import { checkManoeuvres, checkTarget } from "./checks.ts";

export const MOST_STUNT_LETTERS = 200;

const fields = { stunt: v.optional(v.object({ words: v.string(), target: optionalText, dice: someDice })) };
const choices = {
  stuntWords: optionalText,
  /** Blank for no target. */
  stuntOn: optionalText,
};

/** It does nothing until the GM has ruled on it. Its total is only a guide for the GM. */
export const stuntAction: Action<typeof fields, typeof choices> = {
  fields,
  choices,
  slots: () => ({ stunt: "many" }),
  dice: ({ stunt }) => stunt?.dice,
  revisable: false,
  fixed: ({ stunt }) => stunt,
  checkChoices(fight, { fighter: { id }, declaration: { stunt } }) {
    if (!stunt) return;
    checkManoeuvres(fight, id);
    if (stunt.target !== undefined) checkTarget(fight, id, stunt.target);
    if (stunt.words.length > MOST_STUNT_LETTERS) throw refusal("stuntLong", id, { most: MOST_STUNT_LETTERS });
  },
  checkDice: noCheck,
  effects: {
    tried(fight, fighter, { stunt }) {
      if (!stunt) return undefined;
      const target = standingTarget(fight, stunt.target);
      const { contest } = contestOf(fight, fighter, stunt.dice, target ? defenseOf(target, fight.options) : 0);
      const ruling = fighter.turn.rulings?.stunt;
      return {
        kind: "manoeuvre",
        manoeuvre: "stunt",
        by: fighter.id,
        fighter: (target ?? fighter).id,
        name: stunt.words,
        contest,
        result: !ruling ? "open" : ruling === "fails" ? "fails" : "works",
        ...(ruling && { ruling }),
      };
    },
    worked(fight, { by, fighter, ruling, contest, name }, _declaration, dice) {
      const target = fighterIn(fight, fighter);
      if (ruling === "trips") gainCondition(target.stats, "prone", 1);
      if (ruling === "stuns") gainCondition(target.stats, "stunned", 1);
      if (ruling !== "hurts") return;
      const harm = dealBlow(target, { amount: contest?.dice ?? 0 }, fight.options, dice);
      fight.happenings.push({
        kind: "harm",
        fighter,
        harm,
        ...(name && !fighterIn(fight, by).stats.hidden && { name }),
      });
    },
  },
  hide: ({ stunt }, sees) => (stunt?.target && !sees(stunt.target) ? { stunt: { ...stunt, target: undefined } } : {}),
  fromDraft({ draft, defaults }) {
    const dice = anyDiceIn(draft, "stunt");
    const target = draft.stuntOn ?? defaults.target;
    return { stunt: dice && { words: draft.stuntWords ?? "", dice, ...(target && { target }) } };
  },
  toDraft: ({ stunt }) => ({
    dice: { stunt: stunt?.dice },
    choices: { stuntWords: stunt?.words, stuntOn: stunt && (stunt.target ?? "") },
  }),
};
