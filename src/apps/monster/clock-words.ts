/** The seals' clock in words. */
import { t } from "../../compat/i18n.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { roundsLeft } from "../../rules/monsters/sealing.ts";
import { counted, timeWords } from "../fight/seal-clock-words.ts";

/** Such as "3 rounds". */
export function clockLength({ amount, unit }: Monster["sealClock"]): string {
  return counted(amount, unit);
}

/** Blank unless the clock is running. */
export function timeLeft(monster: Monster): string {
  const rounds = roundsLeft(monster);
  return rounds === null ? "" : t("IRON.Seal.Clock.Left", { time: timeWords(rounds) });
}
