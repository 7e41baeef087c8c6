import { SYSTEM_ID } from "../constants.ts";
import { RULESET_IDS, type RulesetId } from "../rules/rulesets.ts";
import { startingRuleset } from "./starting-ruleset.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "iron-threshold.ruleset": RulesetId | "";
  }
}

/** The rule set of a world that has none stored. It is judged once, so that a new world's first actor cannot change it. */
let starting: RulesetId | undefined;

/** The setting is blank until a GM first joins. It is changed in a window of its own, which says what will change. */
export function registerRuleset(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "ruleset", {
    name: "IRON.Ruleset.Name",
    hint: "IRON.Ruleset.Hint",
    scope: "world",
    config: false,
    type: String,
    choices: Object.fromEntries(RULESET_IDS.map((id) => [id, `IRON.Ruleset.${id}`])),
    default: "",
    onChange,
  });
}

function storedRuleset(): RulesetId | undefined {
  const stored = game.settings.get(SYSTEM_ID, "ruleset");
  return RULESET_IDS.find((id) => id === stored);
}

export function worldRuleset(): RulesetId {
  // The world's documents cannot be judged until it is ready.
  return storedRuleset() ?? (game.ready ? (starting ??= startingRuleset()) : "classic");
}

export async function setRuleset(ruleset: RulesetId): Promise<void> {
  await game.settings.set(SYSTEM_ID, "ruleset", ruleset);
}

/** Call it on every client as the world becomes ready. The first GM who may store the starting rule set does so. */
export async function settleRuleset(): Promise<void> {
  const ruleset = worldRuleset();
  if (storedRuleset() || !game.user.isActiveGM || !game.user.can("SETTINGS_MODIFY")) return;
  await setRuleset(ruleset);
  // Only a new world starts as standard, and only there do tokens move by themselves from the first.
  if (ruleset === "standard") await game.settings.set(SYSTEM_ID, "moveTokens", true);
}
