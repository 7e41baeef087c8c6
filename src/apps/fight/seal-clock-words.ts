import { t } from "../../compat/i18n.ts";
import { ROUNDS_IN, roundsToMend } from "../../rules/harm/seal-clock.ts";
import type { Fighter } from "../../rules/model/fighter.ts";

/** "3 rounds", or whole hours once there is one. */
export function timeWords(rounds: number): string {
  const unit = rounds < ROUNDS_IN.hours ? "rounds" : "hours";
  const count = Math.round(rounds / ROUNDS_IN[unit]);
  return t(`IRON.SealTime.${unit}.${count === 1 ? "one" : "many"}`, { count });
}

/** The time that is left to break the timed seals, if their clock is running. Give it a view's fighter. */
export function sealClockWords(stats: Fighter): string[] {
  const left = stats.out ? null : roundsToMend(stats);
  return left === null ? [] : [t("IRON.SealTime.Fact", { time: timeWords(left) })];
}
