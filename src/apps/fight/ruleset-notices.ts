/** Where a fight, its world and its monsters do not agree on the rule set. */
import { t } from "../../compat/i18n.ts";
import { monsterModel } from "../../data/monster/model.ts";
import { worldRuleset } from "../../data/ruleset.ts";
import { rulesetOf } from "../../rules/combat/options.ts";
import type { RulesetId } from "../../rules/rulesets.ts";
import type { Table } from "../../table/lookup.ts";
import { rulesetName } from "../ruleset/rules.ts";
import { nameIn } from "./names.ts";

/** Only the supernatural have numbers that the scale changes. */
function otherScaleNotices({ combat, fight }: Table, played: RulesetId): string[] {
  const strays = fight.fighters.flatMap(({ id, stats }) => {
    const ruleset = monsterModel(combat.combatants.get(id)?.actor)?.stored.ruleset ?? played;
    return stats.supernatural && !stats.out && ruleset !== played ? [{ id, ruleset }] : [];
  });
  const [first] = strays;
  if (!first) return [];
  const names = strays.map(({ id }) => nameIn(fight, id)).join(", ");
  return [t("IRON.Status.OtherScale", { fight: rulesetName(played), other: rulesetName(first.ruleset), names })];
}

export function rulesetNotices(table: Table): string[] {
  const world = worldRuleset();
  const played = table.book.begun ? rulesetOf(table.fight.options) : world;
  const named = { fight: rulesetName(played), world: rulesetName(world) };
  return [
    ...(played === world ? [] : [t("IRON.Status.OtherRules", named)]),
    ...(game.user.isGM ? otherScaleNotices(table, played) : []),
  ];
}
