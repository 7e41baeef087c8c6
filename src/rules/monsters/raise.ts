/** A monster stores both of its forms, so a change of form loses nothing. */
import { WORLD_DEFAULTS, type Monster, type WorldDefaults } from "./monster.ts";
import { isUnsealed } from "./numbers.ts";
import { rankThreshold, shdWithin, type Rank } from "./ranks.ts";

/** What a change of form writes. */
export type Form = Pick<Monster, "supernatural" | "returned" | "health" | "rank" | "shd" | "thold">;

/** Whether raising it to this rank brings back the form it had, with no new SHP. */
export function restores({ returned, rank: held }: Monster, rank: Rank): boolean {
  return returned && rank === held;
}

/** Health that is made out of SHP belongs to the supernatural form alone. */
function healthAcrossForms(monster: Monster): Monster["health"] {
  return { value: isUnsealed({ supernatural: true, seals: monster.seals }) ? null : monster.health.value };
}

/** A rank fills in the nearest SHD within it, and its THOLD. Unless it `restores`, SHP is rolled afresh. */
export function raisedForm(monster: Monster, rank: Rank, world: WorldDefaults = WORLD_DEFAULTS): Form {
  const kept = restores(monster, rank);
  return {
    supernatural: true,
    returned: false,
    health: healthAcrossForms(monster),
    rank,
    shd: kept ? monster.shd : shdWithin(rank, monster.supernatural ? monster.shd : monster.printed.hitDice),
    thold: kept ? monster.thold : rankThreshold(rank, world.scale),
  };
}

export function mortalForm(monster: Monster): Pick<Form, "supernatural" | "returned" | "health"> {
  return { supernatural: false, returned: true, health: healthAcrossForms(monster) };
}
