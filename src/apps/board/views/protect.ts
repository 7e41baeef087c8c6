import { t } from "../../../compat/i18n.ts";
import { mayProtect } from "../../../rules/actions/protect.ts";
import { targetName } from "../../fight/words.ts";
import { defenseWords } from "./defend.ts";
import { rareSlot } from "./manoeuvre.ts";
import { choices, fighterChoices, selectOf, type ActionView } from "./view.ts";

export const protectView: ActionView = {
  phrases: ({ view, declaration: { protect } }) => [
    protect && t(`IRON.Manoeuvre.Protects.${protect.whom}`, { name: targetName(view, protect.ally ?? "") }),
  ],
  slots(desk) {
    const { protect } = desk.declaration;
    if (!protect) return rareSlot(desk, "protect");
    const allies = desk.view.fighters.filter((ally) => mayProtect(desk.fighter, ally));
    const places = ["gap", "retreat"].map((whom): [string, string] => [whom, t(`IRON.Manoeuvre.Whom.${whom}`)]);
    const wards = choices([...fighterChoices(desk, allies), ...places], protect.ally ?? protect.whom);
    return rareSlot(desk, "protect", { note: defenseWords(desk), selects: [selectOf("protectWhom", wards)] });
  },
  fields: { protectWhom: ({ draft }, { value }) => ({ ...draft, protectWhom: value }) },
  warnings: () => [],
};
