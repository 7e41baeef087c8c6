/** What a monster's numbers are in the other rule set, in words. */
import { t } from "../../compat/i18n.ts";
import { worldDefaults } from "../../data/monster/settings.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { hasShp } from "../../rules/monsters/numbers.ts";
import { isPaired, printedNumbers } from "../../rules/monsters/rescale.ts";

/** The notes that go beside a standard SHP and THOLD. Classic numbers are the printed ones, and get none. */
export function printedWords(monster: Monster): { shp?: string; threshold?: string } {
  if (monster.ruleset === "classic" || !hasShp(monster)) return {};
  const { shp, thold } = printedNumbers(monster, worldDefaults());
  const note = (path: string, value: number): string =>
    t(isPaired(monster, path) ? "IRON.Monster.AsPrinted" : "IRON.Monster.InClassic", { value });
  return { shp: note("shp.max", shp), threshold: note("thold", thold) };
}
