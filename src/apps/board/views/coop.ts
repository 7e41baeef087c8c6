import { t } from "../../../compat/i18n.ts";
import { mayReceiveGift } from "../../../rules/actions/coop.ts";
import { targetName } from "../../fight/words.ts";
import { choices, fighterChoices, selectOf, slotContext, type ActionView } from "./view.ts";

export const coopView: ActionView = {
  phrases: ({ view, declaration: { coop } }) => [
    coop && t("IRON.Declared.Coop", { die: coop.die, ally: targetName(view, coop.to) }),
  ],
  slots(desk) {
    const { view, fighter } = desk;
    const { coop } = desk.declaration;
    const allies = view.fighters.filter((ally) => mayReceiveGift(fighter, ally));
    if (coop)
      return [
        slotContext(desk, "coop", { select: selectOf("giftTo", choices(fighterChoices(desk, allies), coop.to)) }),
      ];
    const hasFriends = view.fighters.some(({ id, stats }) => id !== fighter.id && stats.side === fighter.stats.side);
    return hasFriends ? [slotContext(desk, "coop", { open: allies.length > 0 && desk.accepts("coop") })] : [];
  },
  fields: { giftTo: ({ draft }, { value }) => ({ ...draft, giftTo: value }) },
  warnings: () => [],
};
