import { t } from "../../compat/i18n.ts";
import { STANDARD_SCALE } from "../../rules/monsters/ranks.ts";
import { RULESETS, type RulesetId } from "../../rules/rulesets.ts";

export function rulesetName(id: RulesetId): string {
  return t(`IRON.Ruleset.${id}`);
}

/** One line for each way in which the standard rule set differs from the classic one. */
export function standardRules(): string[] {
  const rules = Object.entries({ scale: STANDARD_SCALE, ...RULESETS.standard });
  return rules.map(([id, value]) => t(`IRON.Ruleset.Rule.${id}`, { value: `${value}` }));
}
