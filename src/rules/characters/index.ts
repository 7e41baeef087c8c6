export { LEVEL_XP, levelUp } from "./advancement.ts";
export { CONDITIONS, type ConditionId } from "./conditions.ts";
