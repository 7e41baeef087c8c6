import { refusal } from "../refusals.ts";
import { clampPool, type Qualities, type Quality } from "./numbers.ts";

/** The XP that each level needs, from level 0. */
export const LEVEL_XP = [0, 500, 1_500, 3_000, 6_000, 12_000, 24_000, 48_000, 100_000, 200_000, 300_000];
export const TOP_LEVEL = LEVEL_XP.length - 1;
export const MOST_CORE_POINTS = 5;
export const LEVEL_HEALTH_DIE = 6;
const COMBAT_DIE_LEVELS = [3, 6, 9];

export const BASES = ["baseAttack", "baseDefense"] as const;

export interface Advancing {
  level: number;
  xp: number;
  qualities: Qualities;
  combatDice: number;
  baseAttack: number;
  baseDefense: number;
  health: { value: number; max: number };
}

export interface LevelChoice {
  core: Quality;
  base: (typeof BASES)[number];
}

/** The XP that the next level needs; undefined at the top. */
export function nextLevelXp(level: number): number | undefined {
  return LEVEL_XP[level + 1];
}

export function hitDiceAt(level: number): number {
  return level + 1;
}

export function canLevelUp({ level, xp }: Pick<Advancing, "level" | "xp">): boolean {
  return xp >= (nextLevelXp(level) ?? Infinity);
}

/** The character after gaining a level. Gains are added to the current numbers, so manual edits survive. */
export function levelUp(character: Advancing, { core, base }: LevelChoice, healthRoll: number): Advancing {
  const { qualities, health, xp } = character;
  const level = character.level + 1;
  const needed = nextLevelXp(character.level);
  if (needed === undefined) throw refusal("levelTop", null, { top: TOP_LEVEL });
  if (xp < needed) throw refusal("levelXp", null, { level, needed, xp });
  if (qualities[core].core >= MOST_CORE_POINTS) throw refusal("coreFull", null, { most: MOST_CORE_POINTS });
  return {
    level,
    xp,
    qualities: { ...qualities, [core]: { ...qualities[core], core: qualities[core].core + 1 } },
    combatDice: clampPool(character.combatDice + (COMBAT_DIE_LEVELS.includes(level) ? 1 : 0)),
    baseAttack: character.baseAttack + (base === "baseAttack" ? 1 : 0),
    baseDefense: character.baseDefense + (base === "baseDefense" ? 1 : 0),
    health: { value: health.value + healthRoll, max: health.max + healthRoll },
  };
}

/** Each gold piece spent carousing gives 1 XP. */
export function carouse({ gold, xp }: { gold: number; xp: number }, spent: number): { gold: number; xp: number } {
  if (!Number.isInteger(spent) || spent < 1 || spent > gold) throw refusal("purse", null, { gold, spent });
  return { gold: gold - spent, xp: xp + spent };
}

/** One character's share of an award. The remainder is lost. */
export function xpShare(total: number, characters: number): number {
  return Math.floor(total / characters);
}
