import { SYSTEM_ID } from "../../constants.ts";
import { DEFAULTS } from "../../rules/defaults.ts";
import { THRESHOLD_MODES, type ThresholdMode } from "../../rules/model/fighter.ts";
import type { Options } from "../../rules/model/options.ts";
import { WORLD_DEFAULTS, type WorldDefaults } from "../../rules/monsters/monster.ts";
import { SCALE_IDS, type Scale } from "../../rules/monsters/ranks.ts";
import { worldRuleset } from "../ruleset.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "iron-threshold.thresholdMode": ThresholdMode;
    "iron-threshold.hitDiceVariant": boolean;
    "iron-threshold.superDie": boolean;
    "iron-threshold.thresholdScale": Scale;
    "iron-threshold.might": boolean;
    "iron-threshold.mightGap": number;
    "iron-threshold.mystery": boolean;
  }
}

function labelled<Id extends string>(ids: readonly Id[], section: string): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, `IRON.Monster.${section}.${id}`]));
}

/** `onChange` runs on every client, as these settings change what monsters derive. */
export function registerSupernaturalSettings(onChange: () => void): void {
  const common = (key: string): { name: string; hint: string; scope: "world"; config: true; onChange: () => void } => ({
    name: `IRON.MonsterSettings.${key}.name`,
    hint: `IRON.MonsterSettings.${key}.hint`,
    scope: "world",
    config: true,
    onChange,
  });
  const toggle = (key: "hitDiceVariant" | "superDie" | "might" | "mystery", initial: boolean): void =>
    game.settings.register(SYSTEM_ID, key, { ...common(key), type: Boolean, default: initial });

  game.settings.register(SYSTEM_ID, "thresholdMode", {
    ...common("thresholdMode"),
    type: String,
    choices: labelled(THRESHOLD_MODES, "Mode"),
    default: WORLD_DEFAULTS.mode,
  });
  toggle("hitDiceVariant", WORLD_DEFAULTS.hitDiceVariant);
  toggle("superDie", WORLD_DEFAULTS.superDie);
  game.settings.register(SYSTEM_ID, "thresholdScale", {
    ...common("thresholdScale"),
    type: String,
    choices: labelled(SCALE_IDS, "Scale"),
    default: WORLD_DEFAULTS.scale,
  });
  toggle("might", false);
  game.settings.register(SYSTEM_ID, "mightGap", {
    ...common("mightGap"),
    type: Number,
    range: { min: 0, max: 10, step: 1 },
    default: DEFAULTS.mightGap,
  });
  toggle("mystery", WORLD_DEFAULTS.mystery);
}

export function worldDefaults(): WorldDefaults {
  return {
    ruleset: worldRuleset(),
    mode: game.settings.get(SYSTEM_ID, "thresholdMode"),
    hitDiceVariant: game.settings.get(SYSTEM_ID, "hitDiceVariant"),
    superDie: game.settings.get(SYSTEM_ID, "superDie"),
    scale: game.settings.get(SYSTEM_ID, "thresholdScale"),
    mystery: game.settings.get(SYSTEM_ID, "mystery"),
  };
}

/** The options of a fight that concern its monsters. */
export function supernaturalOptions(): Options {
  return {
    moraleBySight: true,
    ...(game.settings.get(SYSTEM_ID, "hitDiceVariant") && { hitDiceVariant: true }),
    ...(game.settings.get(SYSTEM_ID, "might") && { mightGap: game.settings.get(SYSTEM_ID, "mightGap") }),
  };
}
