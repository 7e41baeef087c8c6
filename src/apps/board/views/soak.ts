import { t } from "../../../compat/i18n.ts";
import { soakOf } from "../../../rules/combat/strike.ts";
import { slotContext, type ActionView, type Declared } from "./view.ts";

function soakWords(key: string, { view, fighter, declaration }: Declared): string | undefined {
  return declaration.soak?.length ? t(key, { soak: soakOf(fighter, view.options, declaration) }) : undefined;
}

export const soakView: ActionView = {
  phrases: (declared) => [soakWords("IRON.Declared.Soak", declared)],
  slots: (desk) => [
    slotContext(desk, "cover"),
    slotContext(desk, "soak", { note: soakWords("IRON.Desk.Soaks", desk) }),
  ],
  fields: {},
  warnings: () => [],
};
