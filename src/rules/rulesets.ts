import type { Options } from "./model/options.ts";

export const RULESET_IDS = ["classic", "standard"] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

/** The options that make each rule set. Classic is the sources' game; every option of standard is a house ruling. */
export const RULESETS: Readonly<Record<RulesetId, Readonly<Options>>> = Object.freeze({
  classic: Object.freeze({}),
  standard: Object.freeze({
    rageLimit: 1,
    rageToll: 2,
    regainAtRest: true,
    shieldSoak: true,
    giftReach: 10,
    rolledScale: 3,
    sneakScale: 2,
    baneToll: true,
    weaponFamilies: true,
    lastingWounds: true,
    manoeuvres: true,
  }),
});
