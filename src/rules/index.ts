export { RulesError } from "./errors.ts";
export type * from "./fighter.ts";
