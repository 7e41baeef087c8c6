import { t } from "../compat/i18n.ts";
import { rollFaces } from "../dice/index.ts";
import type { Roller } from "../rules/combat/live-dice.ts";
import type { PendingRoll } from "../rules/combat/report.ts";

/** Foundry's dice, unseen. A card tells what came of them. */
export const rollUnseen: Roller = async (sides) => (await rollFaces(sides)).faces;

/** "Stomach save", "Morale": what a roll is, without the ability that called for it. */
export function rollKind({ kind, save = "stomach" }: PendingRoll): string {
  return kind === "morale" || kind === "damage"
    ? t(`IRON.Ask.${kind}`)
    : t("IRON.Ask.save", { save: t(`IRON.SaveKind.${save}`) });
}
