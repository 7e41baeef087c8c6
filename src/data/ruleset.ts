import { SYSTEM_ID } from "../constants.ts";
import { RULESET_IDS, type RulesetId } from "../rules/rulesets.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "iron-threshold.ruleset": RulesetId;
  }
}

export function registerRuleset(): void {
  game.settings.register(SYSTEM_ID, "ruleset", {
    name: "IRON.Ruleset.Name",
    hint: "IRON.Ruleset.Hint",
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(RULESET_IDS.map((id) => [id, `IRON.Ruleset.${id}`])),
    default: "classic",
  });
}

export function worldRuleset(): RulesetId {
  return game.settings.get(SYSTEM_ID, "ruleset");
}
