/** What the standard rules do to a weapon, in words for sheets, the board and cards. All are empty in classic. */
import { signed, t } from "../../compat/i18n.ts";
import { familyOf, type Family } from "../../rules/combat/families.ts";
import type { FightOptions } from "../../rules/combat/options.ts";
import type { Weapon } from "../../rules/model/weapon.ts";

/** A phrase for each part of a family's rule, so that none can be forgotten. */
function phrasesOf({ attack, damage, defense, deeds, stuns, aimsFree }: Family): Record<keyof Family, string | false> {
  return {
    attack: attack !== 1 && t("IRON.Family.Does.attack", { times: attack }),
    damage: damage !== 1 && t("IRON.Family.Does.damage", { times: damage }),
    defense: defense !== 0 && t("IRON.Family.Does.defense", { bonus: signed(defense) }),
    deeds: deeds > 0 && t("IRON.Family.Does.deeds", { deeds }),
    stuns: stuns && t("IRON.Family.Does.stuns"),
    aimsFree: aimsFree && t("IRON.Family.Does.aimsFree"),
  };
}

/** "Axe: Damage dice ×2, Defense −1", or only the `parts` of it that are asked for. */
export function familyWords(weapon: Weapon, options: FightOptions, parts?: readonly (keyof Family)[]): string {
  const phrases = phrasesOf(familyOf(weapon, options));
  const does = (parts?.map((part) => phrases[part]) ?? Object.values(phrases)).filter(Boolean).join(", ");
  return does && t("IRON.Family.Words", { family: t(`IRON.Family.Name.${weapon.family}`), does });
}

/** "3d6 ×2": a formula, or its roll, with the scale that it counts at. */
export function scaled(formula: string, { rolledScale }: Pick<FightOptions, "rolledScale">): string {
  if (rolledScale === 1) return formula;
  return t("IRON.Standard.Scaled", { formula: /[-+]/.test(formula) ? `(${formula})` : formula, times: rolledScale });
}

export function baneTollWords({ bane }: Weapon, { baneToll }: FightOptions): string {
  return bane && baneToll ? t("IRON.Standard.BaneToll") : "";
}
