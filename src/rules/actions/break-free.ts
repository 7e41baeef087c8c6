import { contestOf } from "../combat/contest.ts";
import { holdOn, letGo } from "../combat/holds.ts";
import type { Manoeuvre } from "../combat/report.ts";
import { fighterIn, type Fight, type FighterState } from "../combat/state.ts";
import { optionalDice } from "../model/values.ts";
import { refusal } from "../refusals.ts";
import { anyDiceIn, noCheck, nothingHidden, sorted, type Action } from "./action.ts";
import { checkManoeuvres } from "./checks.ts";

const fields = { breakFree: optionalDice };

export function struggleOf(fight: Fight, fighter: FighterState): Manoeuvre | undefined {
  const [hold, dice] = [holdOn(fighter), fighter.turn.declaration?.breakFree];
  if (!hold || !dice?.length) return undefined;
  const { id } = fighter;
  return {
    kind: "manoeuvre",
    manoeuvre: "breakFree",
    by: id,
    fighter: id,
    ...contestOf(fight, fighter, dice, hold.total),
  };
}

export const breakFreeAction: Action<typeof fields> = {
  fields,
  choices: {},
  slots: () => ({ breakFree: "many" }),
  dice: ({ breakFree }) => breakFree,
  revisable: false,
  fixed: ({ breakFree }) => sorted(breakFree),
  checkChoices(fight, { fighter, declaration }) {
    if (!declaration.breakFree?.length) return;
    checkManoeuvres(fight, fighter.id);
    if (!holdOn(fighter)) throw refusal("notHeld", fighter.id);
  },
  checkDice: noCheck,
  effects: { tried: struggleOf, worked: (fight, { by }) => letGo(fighterIn(fight, by)) },
  hide: nothingHidden,
  fromDraft: ({ draft }) => ({ breakFree: anyDiceIn(draft, "breakFree") }),
  toDraft: ({ breakFree }) => ({ dice: { breakFree } }),
};
