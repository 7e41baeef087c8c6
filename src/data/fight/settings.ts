import { SYSTEM_ID } from "../../constants.ts";
import { completeOptions, type FightOptions } from "../../rules/combat/options.ts";
import type { Options } from "../../rules/model/options.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { houseOptions } from "../house-rules.ts";
import { supernaturalOptions } from "../monster/settings.ts";
import { worldRuleset } from "../ruleset.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "iron-threshold.autoplay": boolean;
    "iron-threshold.moveTokens": boolean;
    "iron-threshold.openBoard": boolean;
    "iron-threshold.turnSound": boolean;
  }
}

const SETTINGS = [
  { key: "autoplay", scope: "world", default: false },
  { key: "moveTokens", scope: "world", default: false },
  { key: "openBoard", scope: "client", default: true },
  { key: "turnSound", scope: "client", default: true },
] as const;

export function registerFightSettings(): void {
  for (const { key, ...setting } of SETTINGS) {
    const words = { name: `IRON.FightSetting.${key}.Name`, hint: `IRON.FightSetting.${key}.Hint` };
    game.settings.register(SYSTEM_ID, key, { ...words, ...setting, config: true, type: Boolean });
  }
}

export function fightSetting(key: (typeof SETTINGS)[number]["key"]): boolean {
  return game.settings.get(SYSTEM_ID, key);
}

/** A fight keeps the options that it began with, since its record has only one set. */
export function fightOptions(): Options {
  return { ...RULESETS[worldRuleset()], ...houseOptions(), ...supernaturalOptions(), fallAtOnce: true };
}

/** The rules that hold outside a fight. */
export function worldOptions(): FightOptions {
  return completeOptions(fightOptions());
}
