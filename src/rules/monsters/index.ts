export { completeMonster } from "./monster.ts";
export { monsterFighter } from "./to-fighter.ts";
