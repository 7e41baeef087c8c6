import { t } from "../../compat/i18n.ts";
import { ROUND_SECONDS, roundsToMend } from "../../rules/harm/seal-clock.ts";
import type { Fighter } from "../../rules/model/fighter.ts";

/** A longer time is told in hours and minutes. */
const MOST_ROUNDS = 30;

export function counted(count: number, unit: "rounds" | "minutes" | "hours"): string {
  return t(`IRON.Seal.Clock.Count.${unit}.${count === 1 ? "one" : "other"}`, { count });
}

/** Such as "3 rounds" or "1 hour 5 minutes", rounded up. */
export function timeWords(rounds: number): string {
  if (rounds <= MOST_ROUNDS) return counted(rounds, "rounds");
  const allMinutes = Math.ceil((rounds * ROUND_SECONDS) / 60);
  const [hours, minutes] = [Math.floor(allMinutes / 60), allMinutes % 60];
  return [hours && counted(hours, "hours"), minutes && counted(minutes, "minutes")].filter(Boolean).join(" ");
}

/** The time that is left to break the timed seals, if their clock is running. Give it a view's fighter. */
export function sealClockWords(stats: Fighter): string[] {
  const left = stats.out ? null : roundsToMend(stats);
  return left === null ? [] : [t("IRON.SealTime.Fact", { time: timeWords(left) })];
}
