import { t } from "../../../compat/i18n.ts";
import { defenseOf, rageToll, weaponDefense } from "../../../rules/combat/strike.ts";
import { stowsShield } from "../../../rules/combat/weapons.ts";
import { defenseNote } from "../../fight/words.ts";
import { slotContext, type ActionView, type Declared } from "./view.ts";

export function defenseWords({ view, fighter, declaration }: Declared): string {
  // Resolve changes conditions and Rage debt, so its numbers are then only in the results.
  if (view.phase === "aftermath" || view.phase === "closed") return t("IRON.Declared.Defended");
  return t("IRON.Declared.Defend", { defense: defenseOf(fighter, view.options, undefined, declaration) });
}

export const defendView: ActionView = {
  phrases(declared) {
    const { defend, protect, flee, wield } = declared.declaration;
    return [
      (!!defend?.length || !!protect || !!flee || stowsShield(declared.fighter.stats, wield)) && defenseWords(declared),
    ];
  },
  slots(desk) {
    const { stats } = desk.fighter;
    const { options } = desk.view;
    const weapons = weaponDefense(stats, options, desk.declaration.wield);
    const hint = `${t("IRON.SlotHint.defend")} ${defenseNote({ weapons, toll: rageToll(stats, options) })}`.trim();
    return [slotContext(desk, "defend", { note: defenseWords(desk), hint })];
  },
  fields: {},
  warnings: () => [],
};
