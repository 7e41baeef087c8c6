import * as v from "valibot";
import { heldDice } from "../combat/hand.ts";
import { refusal } from "../refusals.ts";
import { canAct, findFighter, type FighterState } from "../combat/state.ts";
import { countOf } from "../combat/weapons.ts";
import { dieSchema, optionalText } from "../model/values.ts";
import { diceIn, type Action } from "./action.ts";

const fields = { coop: v.optional(v.object({ to: v.string(), die: dieSchema })) };
const choices = { giftTo: optionalText };

export function mayReceiveGift(giver: FighterState, ally: FighterState): boolean {
  return ally.id !== giver.id && ally.stats.side === giver.stats.side && ally.turn.roll !== null && canAct(ally);
}

export const coopAction: Action<typeof fields, typeof choices> = {
  fields,
  choices,
  slots: () => ({ coop: "one" }),
  dice: ({ coop }) => coop && [coop.die],
  revisable: false,
  fixed: ({ coop }) => [coop?.to, coop?.die],
  checkChoices(fight, { fighter, declaration: { coop } }) {
    const ally = coop && findFighter(fight, coop.to);
    if (coop && !(ally && mayReceiveGift(fighter, ally))) throw refusal("coopAlly", fighter.id);
  },
  checkDice({ fighter, declaration }) {
    const { coop, delay } = declaration;
    if (!coop) return;
    if (coop.die === "static") throw refusal("staticKept", fighter.id);
    const own = countOf([...fighter.turn.rolled, ...heldDice(fighter, declaration)], coop.die);
    if (own <= countOf(delay?.dice ?? [], coop.die)) throw refusal("coopGift", fighter.id);
  },
  effects: {
    declared(fight, { coop }) {
      // A preview declares an unchecked draft, which may name no ally.
      const ally = coop && findFighter(fight, coop.to);
      if (!coop || !ally || coop.die === "static") return;
      ally.turn.gifts = [...ally.turn.gifts, coop.die];
      if (ally.turn.declaration) fight.revising = ally.id;
    },
  },
  hide: ({ coop }, sees) => ({ coop: coop && sees(coop.to) ? coop : undefined }),
  fromDraft({ draft, defaults }) {
    const [die] = diceIn(draft, "coop");
    return die === undefined ? {} : { coop: { to: draft.giftTo ?? defaults.giftTo, die } };
  },
  toDraft: ({ coop }) => ({ dice: { coop: coop?.die }, choices: { giftTo: coop?.to } }),
};
