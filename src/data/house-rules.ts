import { SYSTEM_ID } from "../constants.ts";
import { DEFAULTS } from "../rules/defaults.ts";
import type { Options } from "../rules/model/options.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "iron-threshold.setCap": number;
    "iron-threshold.stomachTarget": number;
    "iron-threshold.checkTarget": number;
    "iron-threshold.rageDice": number;
  }
}

const HOUSE_RULES = [
  { key: "setCap", min: 1, max: 10 },
  { key: "stomachTarget", min: 1, max: 60 },
  { key: "checkTarget", min: 1, max: 60 },
  { key: "rageDice", min: 0, max: 10 },
] as const;

export type HouseOptions = Required<Pick<Options, (typeof HOUSE_RULES)[number]["key"]>>;

export function registerHouseRules(): void {
  for (const { key, ...range } of HOUSE_RULES)
    game.settings.register(SYSTEM_ID, key, {
      name: `IRON.HouseRule.${key}.Name`,
      hint: `IRON.HouseRule.${key}.Hint`,
      scope: "world",
      config: true,
      type: Number,
      range: { ...range, step: 1 },
      default: DEFAULTS[key],
    });
}

export function houseOptions(): HouseOptions {
  return {
    setCap: game.settings.get(SYSTEM_ID, "setCap"),
    stomachTarget: game.settings.get(SYSTEM_ID, "stomachTarget"),
    checkTarget: game.settings.get(SYSTEM_ID, "checkTarget"),
    rageDice: game.settings.get(SYSTEM_ID, "rageDice"),
  };
}
