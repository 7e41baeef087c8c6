import * as v from "valibot";
import { gainCondition } from "../combat/conditions.ts";
import { wrestle } from "../combat/contest.ts";
import { holdOn } from "../combat/holds.ts";
import { putAt } from "../combat/places.ts";
import { fighterIn, standingTarget } from "../combat/state.ts";
import { optionalPoint } from "../model/place.ts";
import { optionalText, someDice } from "../model/values.ts";
import { anyDiceIn, noCheck, type Action } from "./action.ts";
import { checkManoeuvres, checkTarget } from "./checks.ts";

/** `at` is where the map says that the target is caught. */
const fields = { grapple: v.optional(v.object({ target: v.string(), dice: someDice, at: optionalPoint })) };
const choices = { grappleOn: optionalText };

/** A hold lasts for the next round. To keep it up, the holder grapples again. */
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
      const contest = wrestle(fight, fighter, grapple.dice, target);
      return { kind: "manoeuvre", manoeuvre: "grapple", by: fighter.id, fighter: target.id, ...contest };
    },
    worked(fight, { by, fighter, contest }, { grapple }) {
      const { stats, carried } = fighterIn(fight, fighter);
      // Of two who take hold in one round, the stronger has it.
      const rival = holdOn(fighterIn(fight, fighter));
      if (contest && contest.total > (rival?.total ?? 0)) carried.hold = { by, total: contest.total };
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
