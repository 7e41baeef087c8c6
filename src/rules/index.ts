export * from "./monsters/index.ts";
export type * from "./combat/record.ts";
export { replayFight } from "./combat/replay.ts";
export { RulesError } from "./errors.ts";
export type * from "./fighter.ts";
export { attackOdds, playFight, simulateEncounter, TACTICS } from "./tactics/index.ts";
export type { Chances, Encounter, Odds, PlayOptions, SimulateOptions, Summary } from "./tactics/index.ts";
