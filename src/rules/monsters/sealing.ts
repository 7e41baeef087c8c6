/** Breaking and restoring seals outside a fight, where the change takes effect at once. */
import { roundsToMend, runSealClock } from "../harm/seal-clock.ts";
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

/** The rounds that are left on its seals' clock, or null if that is not running. */
export function roundsLeft(monster: Monster): number | null {
  return roundsToMend(monsterFighter(monster));
}

/** The clock's elapsed rounds once it has these seals. They count only while it goes on running. */
export function elapsedAfter(monster: Monster, seals: Monster["seals"]): number {
  const runsOn = roundsLeft(monster) !== null && roundsLeft({ ...monster, seals }) !== null;
  return runsOn ? monster.sealClock.elapsed : 0;
}

/** The monster after some rounds outside a fight. Negative rounds give time back, but break no seal again. */
export function afterRounds(monster: Monster, rounds: number): Monster {
  const fighter = monsterFighter(monster);
  if (roundsToMend(fighter) === null) return monster;
  runSealClock(fighter, Math.max(rounds, -monster.sealClock.elapsed));
  const isBroken = (id: Id): boolean => !!fighter.seals?.some((seal) => seal.id === id && seal.broken);
  const seals = Object.entries(monster.seals).map(([id, seal]) => [id, { ...seal, broken: isBroken(id) }]);
  const sealClock = { ...monster.sealClock, elapsed: fighter.sealClock?.elapsed ?? 0 };
  return { ...monster, seals: Object.fromEntries(seals), sealClock };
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
