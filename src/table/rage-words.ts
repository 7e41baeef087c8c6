import { t } from "../compat/i18n.ts";
import { healthWords } from "../data/wounds.ts";
import type { RageCost } from "../rules/combat/rage.ts";

/** "The cost of Rage: 2 Endurance and 3 Health. Health is now −10. Ann is dead." */
export function rageCostWords(name: string, { endurance, health, left, spared, died }: RageCost): string {
  const now = { health: healthWords(left) };
  const sentences = [
    t(health ? "IRON.RageCost.Both" : "IRON.RageCost.Endurance", { endurance, health }),
    spared ? t("IRON.RageCost.Spared", now) : health > 0 && t("IRON.RageCost.Left", now),
    died && t("IRON.RageCost.Died", { name }),
  ];
  return sentences.filter(Boolean).join(" ");
}
