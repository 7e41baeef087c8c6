import * as v from "valibot";
import { gainCondition } from "../combat/conditions.ts";
import { standingTarget, wrestle } from "../combat/contest.ts";
import { holdOn } from "../combat/holds.ts";
import { putAt } from "../combat/places.ts";
import { fighterIn } from "../combat/state.ts";
import { optionalPoint } from "../model/place.ts";
import { optionalText, someDice } from "../model/values.ts";
import { anyDiceIn, noCheck, type Action } from "./action.ts";
import { struggleOf } from "./break-free.ts";
import { checkManoeuvres, checkTarget } from "./checks.ts";

/** `at` is where the map says that the target is caught. */
const fields = { grapple: v.optional(v.object({ target: v.string(), dice: someDice, at: optionalPoint })) };
const choices = { grappleOn: optionalText };

/** A hold is a condition of one round, so it ends by itself unless its holder spends a die to keep it. */
export const grappleAction: Action<typeof fields, typeof choices> = {
  fields,
  choices,
  slots: () => ({ grapple: "many" }),
  dice: ({ grapple }) => grapple?.dice,
  revisable: false,
  fixed: ({ grapple }) => grapple,
  checkChoices(fight, { fighter, declaration: { grapple } }) {
    if (!grapple) return;
    checkManoeuvres(fight, fighter.id);
    checkTarget(fight, fighter.id, grapple.target);
  },
  checkDice: noCheck,
  effects: {
    tried(fight, fighter, { grapple }) {
      const target = standingTarget(fight, grapple?.target);
      if (!grapple || !target) return undefined;
      const tried = { kind: "manoeuvre", by: fighter.id, fighter: target.id } as const;
      if (holdOn(target)?.by !== fighter.id)
        return { ...tried, manoeuvre: "grapple", ...wrestle(fight, fighter, grapple.dice, target) };
      return { ...tried, manoeuvre: "keep", result: struggleOf(fight, target)?.result === "works" ? "fails" : "works" };
    },
    worked(fight, { by, fighter, contest }, { grapple }) {
      const { stats, carried } = fighterIn(fight, fighter);
      // Of two who take hold in one round, the stronger has it.
      const rival = holdOn(fighterIn(fight, fighter));
      if (contest && contest.total > (rival?.total ?? -Infinity)) carried.hold = { by, total: contest.total };
      gainCondition(stats, "held", 1);
      putAt(stats, grapple?.at);
    },
  },
  hide: ({ grapple }, sees) => ({ grapple: grapple && sees(grapple.target) ? grapple : undefined }),
  fromDraft({ draft, defaults }) {
    const dice = anyDiceIn(draft, "grapple");
    return { grapple: dice && { target: draft.grappleOn ?? defaults.holding ?? defaults.target, dice } };
  },
  toDraft: ({ grapple }) => ({ dice: { grapple: grapple?.dice }, choices: { grappleOn: grapple?.target } }),
};
