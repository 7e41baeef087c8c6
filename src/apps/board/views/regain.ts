import { t } from "../../../compat/i18n.ts";
import { rageDebt } from "../../../rules/combat/rage.ts";
import { slotContext, type ActionView } from "./view.ts";

export const regainView: ActionView = {
  phrases: ({ declaration }) => [declaration.regain !== undefined && t("IRON.Declared.Regain")],
  slots(desk) {
    if (rageDebt(desk.fighter) === 0 && desk.declaration.regain === undefined) return [];
    const atRest = { hint: t("IRON.Standard.RegainHint"), note: t("IRON.Standard.RegainNote") };
    return [slotContext(desk, "regain", desk.view.options.regainAtRest ? atRest : {})];
  },
  fields: {},
  warnings: () => [],
};
