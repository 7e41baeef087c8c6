import { t } from "../../../compat/i18n.ts";
import { rageDebt } from "../../../rules/combat/rage.ts";
import { slotContext, type ActionView } from "./view.ts";

export const regainView: ActionView = {
  phrases: ({ declaration }) => [declaration.regain !== undefined && t("IRON.Declared.Regain")],
  slots: (desk) =>
    rageDebt(desk.fighter) > 0 || desk.declaration.regain !== undefined ? [slotContext(desk, "regain")] : [],
  fields: {},
  warnings: () => [],
};
