/** A monster stores both of its forms, so a change of form loses nothing. */
import { WORLD_DEFAULTS, type Monster, type WorldDefaults } from "./monster.ts";
import { isUnsealed } from "./numbers.ts";
import { rankThreshold, shdWithin, type Rank } from "./ranks.ts";

/** What a change of form writes. */
type FormChange = Pick<Monster, "supernatural" | "returned" | "health" | "threat" | "otherForm">;

/** Whether raising it to this rank brings back the form it had, with no new SHP. */
export function restores({ returned, rank: held }: Monster, rank: Rank): boolean {
  return returned && rank === held;
}

/** Whether raising it to this rank overwrites an SHP and THOLD that it has, or has kept for its return. */
export function replacesRank(monster: Monster, rank: Rank): boolean {
  return monster.supernatural || (monster.returned && !restores(monster, rank));
}

/** Whether its supernatural form has Health, made out of SHP, where the mortal form keeps its own. */
function sharesHealth({ seals }: Monster): boolean {
  return isUnsealed({ supernatural: true, seals });
}

/** The Health of a supernatural monster's mortal form. One raised by an earlier release has none set aside. */
export function healthAsMortal(monster: Monster): number | null {
  return monster.otherForm.health ?? (sharesHealth(monster) ? null : monster.health.value);
}

/**
 * A rank fills in the nearest SHD within it, and its THOLD. Unless it `restores`, SHP is rolled afresh. A threat line
 * tells of one form at one rank, so it goes with them.
 */
export function raisedForm(
  monster: Monster,
  rank: Rank,
  world: WorldDefaults = WORLD_DEFAULTS,
): FormChange & Pick<Monster, "rank" | "shd" | "thold"> {
  const { supernatural, health, threat, otherForm } = monster;
  const kept = restores(monster, rank);
  const unsealedHealth = kept ? otherForm.health : null;
  const threatAtRank = supernatural ? threat : otherForm.threat;
  return {
    supernatural: true,
    returned: false,
    health: { value: sharesHealth(monster) ? unsealedHealth : health.value },
    threat: rank === monster.rank ? threatAtRank : "",
    otherForm: supernatural ? otherForm : { health: health.value, threat },
    rank,
    shd: kept ? monster.shd : shdWithin(rank, supernatural ? monster.shd : monster.printed.hitDice),
    thold: kept ? monster.thold : rankThreshold(rank, world.scale),
  };
}

export function mortalForm(monster: Monster): FormChange {
  return {
    supernatural: false,
    returned: true,
    health: { value: healthAsMortal(monster) },
    threat: monster.otherForm.threat,
    otherForm: { health: sharesHealth(monster) ? monster.health.value : null, threat: monster.threat },
  };
}
