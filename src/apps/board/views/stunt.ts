import { t } from "../../../compat/i18n.ts";
import { MOST_STUNT_LETTERS } from "../../../rules/actions/stunt.ts";
import { targetName } from "../../fight/words.ts";
import { rareSlot, targetSelect } from "./manoeuvre.ts";
import type { ActionView } from "./view.ts";

export const stuntView: ActionView = {
  phrases({ view, declaration: { stunt } }) {
    if (!stunt) return [];
    const { words, target } = stunt;
    const tries = t(`IRON.Manoeuvre.Declared.${target ? "stunt" : "loneStunt"}`, {
      name: targetName(view, target ?? ""),
    });
    return [words ? t("IRON.Manoeuvre.Quoted", { tries, words }) : tries];
  },
  slots(desk) {
    const { stunt } = desk.declaration;
    const field = { field: "stuntWords", label: t("IRON.Desk.Field.stuntWords"), most: MOST_STUNT_LETTERS };
    return rareSlot(desk, "stunt", {
      selects: stunt && [targetSelect(desk, "stuntOn", stunt.target, true)],
      text: stunt && { ...field, value: stunt.words },
    });
  },
  fields: {
    stuntOn: ({ draft }, { value }) => ({ ...draft, stuntOn: value }),
    stuntWords: ({ draft }, { value }) => ({ ...draft, stuntWords: value.trim() }),
  },
  warnings: () => [],
};
