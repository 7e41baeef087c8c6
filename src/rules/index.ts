/** The public API. Whatever is exported here must keep working in every later release. */
export type * from "./combat/record.ts";
export { replayFight } from "./combat/replay.ts";
export { RulesError } from "./errors.ts";
export type * from "./fighter.ts";
export { parseStatBlocks, type ParsedMonster, type ParseOptions } from "./monsters/stat-blocks/index.ts";
export { attackOdds, playFight, simulateEncounter, TACTICS } from "./tactics/index.ts";
export type { Chances, Encounter, Odds, PlayOptions, SimulateOptions, Summary } from "./tactics/index.ts";
