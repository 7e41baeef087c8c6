import { t } from "../../../compat/i18n.ts";
import { defenseWords } from "./defend.ts";
import { rareSlot } from "./manoeuvre.ts";
import type { ActionView } from "./view.ts";

export const fleeView: ActionView = {
  phrases: ({ declaration: { flee } }) => [flee && t("IRON.Manoeuvre.Flees")],
  slots: (desk) => rareSlot(desk, "flee", { note: desk.declaration.flee && defenseWords(desk) }),
  fields: {},
  warnings: () => [],
};
