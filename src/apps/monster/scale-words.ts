/** What a monster's numbers are in the other rule set, in words. */
import { t } from "../../compat/i18n.ts";
import { fightOptions } from "../../data/fight/settings.ts";
import { worldDefaults } from "../../data/monster/settings.ts";
import { completeOptions } from "../../rules/combat/options.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { hasShp } from "../../rules/monsters/numbers.ts";
import { printedNumbers } from "../../rules/monsters/rescale.ts";
import { seatOf } from "../../table/lookup.ts";

/** The notes that go beside a standard SHP and THOLD. Classic numbers are the printed ones, and get none. */
export function printedWords(monster: Monster): { shp?: string; threshold?: string } {
  if (monster.ruleset === "classic" || !hasShp(monster)) return {};
  const { shp, thold } = printedNumbers(monster, worldDefaults());
  return { shp: t("IRON.Monster.AsPrinted", { value: shp }), threshold: t("IRON.Monster.AsPrinted", { value: thold }) };
}

/** What a rolled formula is multiplied by: in the actor's running fight, or else in the next one. */
export function rolledScaleFor(actor?: Actor.Implementation): number {
  return completeOptions((actor && seatOf(actor)?.view.options) ?? fightOptions()).rolledScale;
}

export function scaledFormula(formula: string, scale: number): string {
  if (scale === 1) return formula;
  return t("IRON.Monster.Times", { formula: /[+-]/.test(formula) ? `(${formula})` : formula, scale });
}
