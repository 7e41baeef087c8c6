import { t } from "../../compat/i18n.ts";
import { flameOf, isLit } from "../../data/items/flame.ts";
import type { ItemModel } from "../../data/items/index.ts";
import { timeLeft } from "../../rules/characters/light.ts";

export interface LightRow {
  lit: boolean;
  /** How its flame stands. Blank if there is nothing to say. */
  state: string;
}

/** What a light's row on the character sheet shows. Null for any other item. */
export function lightRow(model: ItemModel): LightRow | null {
  if (!model.lightSource) return null;
  const lit = isLit(model);
  const minutes = Math.ceil(timeLeft(flameOf(model), game.time.worldTime) / 60);
  if (minutes === 0 || minutes === Infinity) return { lit, state: lit ? t("IRON.Light.Burning") : "" };
  return { lit, state: t(lit ? "IRON.Light.BurningFor" : "IRON.Light.PartBurnt", { minutes }) };
}
