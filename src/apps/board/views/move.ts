import { t } from "../../../compat/i18n.ts";
import { metresMoved } from "../../../rules/actions/move.ts";
import { slotContext, type ActionView, type Declared } from "./view.ts";

function moveWords(key: string, { fighter, declaration }: Declared): string | undefined {
  return declaration.move?.length ? t(key, { metres: metresMoved(fighter, declaration) }) : undefined;
}

export const moveView: ActionView = {
  phrases: (declared) => [moveWords("IRON.Declared.Move", declared)],
  slots: (desk) => [slotContext(desk, "move", { note: moveWords("IRON.Desk.Metres", desk) })],
  fields: {},
  warnings: () => [],
};
