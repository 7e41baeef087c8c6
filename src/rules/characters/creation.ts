import { sum } from "../dice/source.ts";
import { QUALITIES } from "./numbers.ts";

/** Everything that is rolled for a new character. */
export const STATS = [...QUALITIES, "baseAttack", "baseDefense", "health", "endurance", "gold"] as const;
export type Stat = (typeof STATS)[number];

const POOL_BONUS = 10;

export interface RolledStat {
  value: number;
  /** The d6s rolled, including any that was dropped. */
  faces: number[];
  /** What was added to them. */
  bonus?: number;
}

/** Rolls `count` dice with `sides` sides. It may return a promise, because Foundry's rolls are asynchronous. */
export type RollDice = (count: number, sides: number) => number[] | Promise<number[]>;

export async function rollStat(stat: Stat, roll: RollDice): Promise<RolledStat> {
  if (stat === "health" || stat === "endurance") {
    const faces = await roll(sum(await roll(1, 3)), 6);
    return { faces, bonus: POOL_BONUS, value: sum(faces) + POOL_BONUS };
  }
  const faces = await roll(3, 6);
  const dropped = stat === "baseAttack" || stat === "baseDefense" ? Math.min(...faces) : 0;
  return { faces, value: sum(faces) - dropped };
}
