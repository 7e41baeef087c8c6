import { signed, t } from "../compat/i18n.ts";
import { BONUSES, type Bonuses } from "../rules/characters/numbers.ts";

/** "Attack −2", "Saves −2". */
export function bonusWords(bonuses: Partial<Bonuses>): string[] {
  return BONUSES.flatMap((id) => (bonuses[id] ? `${t(`IRON.Bonus.${id}`)} ${signed(bonuses[id])}` : []));
}
