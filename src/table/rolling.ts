import { t } from "../compat/i18n.ts";
import { rollFaces } from "../dice/index.ts";
import type { Roller } from "../rules/combat/live-dice.ts";
import type { PendingRoll } from "../rules/combat/report.ts";

/** Rolls Foundry's dice without showing them. The results appear on a card. */
export const rollUnseen: Roller = async (sides) => (await rollFaces(sides)).faces;

/** A roll's label, such as "Stomach save" or "Morale", without the ability that caused it. */
export function rollKind({ kind, save = "stomach" }: PendingRoll): string {
  return kind === "morale" || kind === "damage"
    ? t(`IRON.Ask.${kind}`)
    : t("IRON.Ask.save", { save: t(`IRON.SaveKind.${save}`) });
}
