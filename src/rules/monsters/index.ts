export { AC_SCALES, bestAttack, standardAc, weaponBonus, type AcScale, type Printed } from "./convert.ts";
export { completeMonster, type Monster, type MonsterSource, type WorldDefaults } from "./monster.ts";
export { monsterNumbers } from "./numbers.ts";
export { raiseMonster, returnToMortal } from "./raise.ts";
export { RANKS, rankFor, rollShp, type Rank } from "./ranks.ts";
export { monsterFighter } from "./to-fighter.ts";
