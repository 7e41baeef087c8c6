import { t } from "../compat/i18n.ts";
import { rollFaces } from "../dice/index.ts";
import type { Roller } from "../rules/combat/live-dice.ts";
import type { Ask } from "../rules/combat/report.ts";

/** Foundry's dice, unseen. A card tells what came of them. */
export const rollDice: Roller = async (sides) => (await rollFaces(sides)).faces;

/** "Stomach save", "Morale": what a roll is, without the ability that called for it. */
export function askKind({ kind, save = "stomach" }: Ask): string {
  return kind === "morale" || kind === "damage"
    ? t(`IRON.Ask.${kind}`)
    : t("IRON.Ask.save", { save: t(`IRON.SaveKind.${save}`) });
}
