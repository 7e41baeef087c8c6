import type { RollDie } from "../dice/source.ts";
import { WORLD_DEFAULTS, type Monster, type WorldDefaults } from "./monster.ts";
import { isUnsealed, modeOf } from "./numbers.ts";
import { rankThreshold, rollShp, shdWithin, type Rank } from "./ranks.ts";

/** What a rank fills in: the nearest SHD within it, its THOLD, and fresh SHP. Saves and Might follow from these. */
export function rankNumbers(
  monster: Monster,
  rank: Rank,
  roll: RollDie,
  world: WorldDefaults = WORLD_DEFAULTS,
): Pick<Monster, "rank" | "shd" | "thold" | "shp"> {
  const shd = shdWithin(rank, monster.supernatural ? monster.shd : monster.printed.hitDice);
  const shp = rollShp(roll, shd, modeOf(monster, world));
  return { rank, shd, thold: rankThreshold(rank, world.scale), shp: { value: shp, max: shp } };
}

/** Its Health, wounds and mortal overrides stay stored, to come back with `returnToMortal`. */
export function raiseMonster(monster: Monster, rank: Rank, roll: RollDie, world?: WorldDefaults): Monster {
  return { ...monster, ...rankNumbers(monster, rank, roll, world), supernatural: true };
}

/** Its rank, SHP, THOLD and supernatural overrides stay stored. */
export function returnToMortal(monster: Monster): Monster {
  // Health that was made out of SHP belongs to the supernatural form.
  return { ...monster, supernatural: false, health: isUnsealed(monster) ? { value: null } : monster.health };
}
