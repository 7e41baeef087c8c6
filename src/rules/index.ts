export * from "./monsters/index.ts";
export type * from "./combat/record.ts";
export { replayFight } from "./combat/replay.ts";
export { RulesError } from "./errors.ts";
export type * from "./fighter.ts";
export * from "./tactics/index.ts";
