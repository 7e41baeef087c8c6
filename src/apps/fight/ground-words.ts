import { t } from "../../compat/i18n.ts";
import { conditionName } from "../../data/effects.ts";
import { scaled } from "../../data/items/weapon-words.ts";
import type { FightOptions } from "../../rules/combat/options.ts";
import type { Feature } from "../../rules/model/ground.ts";

/** "4d6 × 3 damage (fire) · Reflex save for half · Prone, rounds: 1". */
export function effectWords({ damage, tags = [], save, condition, rounds }: Feature, options: FightOptions): string {
  const named = condition && conditionName(condition);
  const words = [
    damage && t("IRON.Ground.Damage", { formula: scaled(damage, options) }),
    damage && tags.join(", "),
    named && (rounds ? t("IRON.Ground.Timed", { condition: named, rounds }) : named),
    save && t(damage ? "IRON.Ground.SaveHalves" : "IRON.Ground.SaveAvoids", { save: t(`IRON.SaveKind.${save}`) }),
  ];
  return words.filter(Boolean).join(" · ") || t("IRON.Ground.NoEffect");
}

/** How it is used: "Do dice: 2 · works once". */
export function useWords({ cost, hazard, once }: Feature): string {
  const words = [
    cost && t("IRON.Ground.Cost", { cost }),
    hazard && t("IRON.Ground.Hazard"),
    once && t("IRON.Ground.Once"),
  ];
  return words.filter(Boolean).join(" · ");
}
