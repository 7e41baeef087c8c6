import { DEFAULTS } from "../defaults.ts";
import { unsealedHealth } from "../harm/seals.ts";
import type { Supernatural, ThresholdMode } from "../model/fighter.ts";
import { mortalHealth, mortalNumbers, supernaturalNumbers } from "./convert.ts";
import { DERIVED_NUMBERS, WORLD_DEFAULTS, type DerivedNumber, type Monster, type WorldDefaults } from "./monster.ts";
import { RANKS, thresholdIn } from "./ranks.ts";

export type MonsterNumbers = Record<DerivedNumber, number>;

export function formOf({ supernatural }: Pick<Monster, "supernatural">): keyof Monster["overrides"] {
  return supernatural ? "supernatural" : "mortal";
}

/** A supernatural creature that a broken seal has left mortal. It keeps its other numbers. */
export function isUnsealed({ supernatural, seals }: Pick<Monster, "supernatural" | "seals">): boolean {
  return supernatural && Object.values(seals).some(({ mortal, broken }) => mortal && broken);
}

export function hasShp(monster: Pick<Monster, "supernatural" | "seals">): boolean {
  return monster.supernatural && !isUnsealed(monster);
}

/** What the stat block converts to, before the GM's overrides. */
export function derivedNumbers({ supernatural, printed, shd, rank }: Monster): MonsterNumbers {
  return supernatural
    ? { ...supernaturalNumbers(printed, shd), might: RANKS[rank].might }
    : { ...mortalNumbers(printed), might: DEFAULTS.might };
}

export function monsterNumbers(monster: Monster): MonsterNumbers {
  const numbers = derivedNumbers(monster);
  const overrides = monster.overrides[formOf(monster)];
  for (const name of DERIVED_NUMBERS) numbers[name] = overrides[name] ?? numbers[name];
  return numbers;
}

/** The hit-dice variant only sets the world's default mode, so it does not apply to a monster with its own mode. */
export function usesHitDie({ mode }: Pick<Monster, "mode">, world: WorldDefaults): boolean {
  return world.hitDiceVariant && !mode;
}

export function modeOf(monster: Pick<Monster, "mode">, world: WorldDefaults = WORLD_DEFAULTS): ThresholdMode {
  return usesHitDie(monster, world) ? "single" : (monster.mode ?? world.mode);
}

/** THOLD before any seal is broken. */
export function firstThreshold(monster: Monster, world: WorldDefaults = WORLD_DEFAULTS): number {
  return usesHitDie(monster, world) ? thresholdIn(monster.ruleset, monster.hitDie) : monster.thold;
}

export function supernaturalOf(monster: Monster, world: WorldDefaults = WORLD_DEFAULTS): Supernatural {
  return {
    shp: monster.shp.value,
    threshold: firstThreshold(monster, world),
    mode: modeOf(monster, world),
    ...(world.superDie && { superDie: monster.superDie }),
  };
}

export function healthOf(monster: Monster, world: WorldDefaults = WORLD_DEFAULTS): { value: number; max: number } {
  if (isUnsealed(monster)) {
    const threshold = firstThreshold(monster, world);
    const { value, max } = monster.shp;
    return { value: monster.health.value ?? unsealedHealth(value, threshold), max: unsealedHealth(max, threshold) };
  }
  const max = monster.overrides.mortal.health ?? mortalHealth(monster.printed);
  return { value: monster.health.value ?? max, max };
}
