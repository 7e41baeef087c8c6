import { DEFAULTS } from "../defaults.ts";
import type { Options } from "../model/options.ts";
import { RULESETS, type RulesetId } from "../rulesets.ts";

/** Absent, these are switched off. */
type Unset = "mightGap" | "giftReach" | "rageLimit";

export type FightOptions = Required<Omit<Options, Unset>> & Pick<Options, Unset>;

export function completeOptions(options: Options = {}): FightOptions {
  return {
    setCap: options.setCap ?? DEFAULTS.setCap,
    stomachTarget: options.stomachTarget ?? DEFAULTS.stomachTarget,
    checkTarget: options.checkTarget ?? DEFAULTS.checkTarget,
    rageDice: options.rageDice ?? DEFAULTS.rageDice,
    hitDiceVariant: options.hitDiceVariant ?? false,
    mightGap: options.mightGap,
    moraleBySight: options.moraleBySight ?? false,
    fallAtOnce: options.fallAtOnce ?? false,
    rageLimit: options.rageLimit,
    rageToll: options.rageToll ?? 0,
    regainAtRest: options.regainAtRest ?? false,
    shieldSoak: options.shieldSoak ?? false,
    giftReach: options.giftReach,
    rolledScale: options.rolledScale ?? 1,
    sneakScale: options.sneakScale ?? 1,
    baneToll: options.baneToll ?? false,
    weaponFamilies: options.weaponFamilies ?? false,
    lastingWounds: options.lastingWounds ?? false,
    manoeuvres: options.manoeuvres ?? false,
  };
}

/** Whether a fight has any of the options that make the standard rule set. */
export function isStandard(options: Options): boolean {
  const classic = new Map(Object.entries(completeOptions(RULESETS.classic)));
  return Object.entries(completeOptions(options)).some(
    ([option, value]) => option in RULESETS.standard && value !== classic.get(option),
  );
}

export function rulesetOf(options: Options): RulesetId {
  return isStandard(options) ? "standard" : "classic";
}
