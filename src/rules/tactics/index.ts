export { decide, quickDraft, wantsRage } from "./decide.ts";
export type { Encounter, PlayOptions } from "./encounter.ts";
export { giftHints, type GiftHint } from "./hints.ts";
export { attackOdds, featureOdds, rageOdds, worthOdds, type Chances, type Odds } from "./odds.ts";
export { playFight } from "./play.ts";
export { readyRevision } from "./revision.ts";
export { simulateEncounter, type SimulateOptions, type Summary } from "./simulate.ts";
export type { Situation } from "./situation.ts";
export { TACTICS, type DraftKind } from "./temper.ts";
