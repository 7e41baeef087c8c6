import { percent, t } from "../../../compat/i18n.ts";
import { findFighter } from "../../../rules/combat/state.ts";
import type { Feature } from "../../../rules/model/ground.ts";
import type { Id } from "../../../rules/model/values.ts";
import { featureOdds } from "../../../rules/tactics/index.ts";
import { effectWords, useWords } from "../../fight/ground-words.ts";
import { targetName } from "../../fight/words.ts";
import type { Desk } from "../desk.ts";
import { rareSlot, targetSelect } from "./manoeuvre.ts";
import { choices, selectOf, type ActionView } from "./view.ts";

function noteOn({ view }: Desk, feature: Feature, id: Id): string {
  const target = findFighter(view, id);
  const chance = target?.stats.supernatural && featureOdds(view, feature, target);
  const odds = typeof chance === "number" && t("IRON.Ground.Odds", { wound: percent(chance) });
  return [useWords(feature), effectWords(feature, view.options), odds].filter(Boolean).join(" · ");
}

export const groundView: ActionView = {
  phrases: ({ view, declaration: { ground } }) => [
    ground &&
      t("IRON.Manoeuvre.Declared.ground", { feature: ground.feature.name, name: targetName(view, ground.target) }),
  ],
  slots(desk) {
    const { ground } = desk.declaration;
    const props = desk.defaults.ground.filter(({ cost }) => cost > 0);
    if (!ground) {
      // Dice that were placed on a prop which has since been taken stay in sight, so that they can be lifted.
      const isOffered = props.length > 0 || desk.draft.placed.some(({ slot }) => slot === "ground");
      return isOffered ? rareSlot(desk, "ground", { note: props.map(({ name }) => name).join(", ") }) : [];
    }
    const { feature, target } = ground;
    const named = props.map(({ id, name }): [string, string] => [id, name]);
    const selects = [selectOf("groundWith", choices(named, feature.id)), targetSelect(desk, "groundOn", target)];
    return rareSlot(desk, "ground", { note: noteOn(desk, feature, target), selects });
  },
  fields: {
    groundWith: ({ draft }, { value }) => ({ ...draft, groundWith: value }),
    groundOn: ({ draft }, { value }) => ({ ...draft, groundOn: value }),
  },
  warnings: ({ draft, declaration }) =>
    !declaration.ground && draft.placed.some(({ slot }) => slot === "ground") ? [t("IRON.Ground.Gone")] : [],
};
