import { t } from "../../../compat/i18n.ts";
import { SHIELD_SOAK, soakOf, soaksWithShield } from "../../../rules/combat/strike.ts";
import { slotContext, type ActionView, type Declared } from "./view.ts";

const SHIELD = { times: SHIELD_SOAK };

function soakWords(key: string, { view, fighter, declaration }: Declared): string | undefined {
  if (!declaration.soak?.length) return undefined;
  return t(key, { ...SHIELD, soak: soakOf(fighter, view.options, declaration) });
}

function hasShield({ view, fighter, declaration }: Declared): boolean {
  return soaksWithShield(fighter.stats, view.options, declaration.wield);
}

export const soakView: ActionView = {
  phrases: (declared) => [
    soakWords(hasShield(declared) ? "IRON.Standard.ShieldSoaks" : "IRON.Declared.Soak", declared),
  ],
  slots(desk) {
    const note = soakWords("IRON.Desk.Soaks", desk);
    if (!hasShield(desk)) return [slotContext(desk, "cover"), slotContext(desk, "soak", { note })];
    return [
      slotContext(desk, "cover", {
        hint: t("IRON.Standard.ShieldCoverHint"),
        note: t("IRON.Standard.ShieldCoverNote"),
      }),
      slotContext(desk, "soak", {
        hint: t("IRON.Standard.ShieldHint", SHIELD),
        note: note ?? t("IRON.Standard.ShieldNote", SHIELD),
      }),
    ];
  },
  fields: {},
  warnings: () => [],
};
