/** Breaking and restoring seals outside a fight, where the change takes effect at once. */
import { openSeals, resealedShp, unsealedHealth } from "../harm/seals.ts";
import type { Id } from "../model/values.ts";
import { refusal } from "../refusals.ts";
import type { Monster, WorldDefaults } from "./monster.ts";
import { firstThreshold, healthOf, isUnsealed } from "./numbers.ts";
import { monsterFighter } from "./to-fighter.ts";

/** The monster's seals with one of them broken or restored. Breaking one out of order throws a `RulesError`. */
export function withSeal(monster: Monster, id: Id, broken: boolean): Monster["seals"] {
  const seal = monster.seals[id];
  if (!seal) throw refusal("noSuchSeal");
  if (broken && !seal.broken && !openSeals(monsterFighter(monster)).some((open) => open.id === id))
    throw refusal("sealOrder");
  return { ...monster.seals, [id]: { ...seal, broken } };
}

/**
 * The stored Health and SHP when these seals make the monster mortal, or supernatural again; null if they do neither.
 */
export function poolsAfter(
  monster: Monster,
  seals: Monster["seals"],
  world: WorldDefaults,
): { health: number | null; shp: number } | null {
  const unsealed = isUnsealed({ supernatural: monster.supernatural, seals });
  if (unsealed === isUnsealed(monster)) return null;
  const threshold = firstThreshold(monster, world);
  const { value, max } = monster.shp;
  if (unsealed) return { health: unsealedHealth(value, threshold), shp: value };
  const regained = resealedShp(healthOf(monster, world).value, threshold);
  return { health: null, shp: Math.min(Math.max(regained, 0), max) };
}
