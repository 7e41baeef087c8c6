/** A monster stores both of its forms, so a change of form loses nothing. */
import { WORLD_DEFAULTS, type Monster, type WorldDefaults } from "./monster.ts";
import { isUnsealed } from "./numbers.ts";
import { sealedThreshold, shdWithin, type Rank } from "./ranks.ts";
import { pairedWithout } from "./rescale.ts";

/** The fields that a change of form updates. */
type FormChange = Pick<Monster, "supernatural" | "returned" | "health" | "threat" | "otherForm">;

/** Whether raising it to this rank brings back the form it had, with no new SHP. */
export function restores({ returned, rank: held }: Monster, rank: Rank): boolean {
  return returned && rank === held;
}

/** Whether raising it to this rank overwrites its current SHP and THOLD, or those saved when it became mortal. */
export function replacesRank(monster: Monster, rank: Rank): boolean {
  return monster.supernatural || (monster.returned && !restores(monster, rank));
}

/** Whether a broken seal has turned its SHP into Health, so that both of its forms use the `health` field. */
function sharesHealth({ seals }: Monster): boolean {
  return isUnsealed({ supernatural: true, seals });
}

/** The Health of a supernatural monster's mortal form. Data from an earlier release has no `otherForm.health`. */
export function healthAsMortal(monster: Monster): number | null {
  return monster.otherForm.health ?? (sharesHealth(monster) ? null : monster.health.value);
}

/**
 * The monster raised to a rank, with the nearest SHD in that rank and the rank's THOLD. Unless it `restores`, the
 * caller rolls new SHP. The `threat` text describes one form at one rank, so it is swapped with the form and cleared by
 * a new rank.
 */
export function raisedForm(
  monster: Monster,
  rank: Rank,
  world: WorldDefaults = WORLD_DEFAULTS,
): FormChange & Pick<Monster, "rank" | "shd" | "thold" | "paired"> {
  const { supernatural, health, threat, otherForm } = monster;
  const kept = restores(monster, rank);
  const unsealedHealth = kept ? otherForm.health : null;
  const lowerings = Object.values(monster.seals).map(({ lowers }) => lowers);
  const threatAtRank = supernatural ? threat : otherForm.threat;
  return {
    supernatural: true,
    returned: false,
    health: { value: sharesHealth(monster) ? unsealedHealth : health.value },
    threat: rank === monster.rank ? threatAtRank : "",
    otherForm: supernatural ? otherForm : { health: health.value, threat },
    rank,
    shd: kept ? monster.shd : shdWithin(rank, supernatural ? monster.shd : monster.printed.hitDice),
    thold: kept ? monster.thold : sealedThreshold(rank, { ...world, ruleset: monster.ruleset }, lowerings),
    paired: kept ? monster.paired : pairedWithout(monster, ["thold", "shp.max"]),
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
