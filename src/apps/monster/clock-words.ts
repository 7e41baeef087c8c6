/** The seals' clock in words. */
import { t } from "../../compat/i18n.ts";
import { ROUND_SECONDS } from "../../rules/harm/seal-clock.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { roundsLeft } from "../../rules/monsters/sealing.ts";

function counted(count: number, unit: "rounds" | "minutes" | "hours"): string {
  return t(`IRON.Seal.Clock.Count.${unit}.${count === 1 ? "one" : "other"}`, { count });
}

/** Such as "3 rounds". */
export function clockLength({ amount, unit }: Monster["sealClock"]): string {
  return counted(amount, unit);
}

/** A clock of hours is read to the minute, rounded up. */
function hoursAndMinutes(rounds: number): string {
  const allMinutes = Math.ceil((rounds * ROUND_SECONDS) / 60);
  const [hours, minutes] = [Math.floor(allMinutes / 60), allMinutes % 60];
  return [hours && counted(hours, "hours"), minutes && counted(minutes, "minutes")].filter(Boolean).join(" ");
}

/** Blank unless the clock is running. */
export function timeLeft(monster: Monster): string {
  const rounds = roundsLeft(monster);
  if (rounds === null) return "";
  const time = monster.sealClock.unit === "hours" ? hoursAndMinutes(rounds) : counted(rounds, "rounds");
  return t("IRON.Seal.Clock.Left", { time });
}
