/** What has been declared on the desk's fighter, against its draft as it stands. */
import { t } from "../../compat/i18n.ts";
import type { Prospect } from "../../rules/combat/preview.ts";
import { DEFAULTS } from "../../rules/defaults.ts";
import { manoeuvresIn, manoeuvreTitle, manoeuvreVerdict } from "../fight/manoeuvre-words.ts";
import { nameIn } from "../fight/names.ts";
import { foreseenHarm, prospectsIn, strikeWords, weaponName } from "../fight/words.ts";
import type { EditorContext } from "./contexts.ts";
import type { Desk } from "./desk.ts";

function threatWords({ drafted }: Desk, prospect: Prospect): string {
  const { by, weapon, strike } = prospect;
  const { rolled } = weapon;
  const attacker = nameIn(drafted, by);
  const source = by === null ? attacker : t("IRON.Ask.Named", { roll: attacker, name: weaponName(weapon) });
  if (rolled?.hit === "always") return t("IRON.Threat.Always", { by: source });
  if (rolled?.hit === "save")
    return t("IRON.Threat.Save", { by: source, save: t(`IRON.SaveKind.${rolled.save ?? DEFAULTS.save}`) });
  const named = { by: attacker, strike: strikeWords(strike), more: strike.total - strike.defense };
  if (!strike.hit) return t("IRON.Threat.Misses", named);
  const harm = foreseenHarm(prospect);
  return harm ? t("IRON.Threat.HitsFor", { ...named, harm }) : t("IRON.Threat.Hits", named);
}

/** Those that will land come first. */
export function threatsTo(desk: Desk): EditorContext["threats"] {
  const { drafted, fighter } = desk;
  const attacks = prospectsIn(drafted)
    .filter(({ target }) => target === fighter.id)
    .map((prospect) => ({ hit: prospect.strike.hit, words: threatWords(desk, prospect) }));
  const manoeuvres = manoeuvresIn(drafted)
    .filter(({ by, fighter: target }) => target === fighter.id && by !== fighter.id)
    .map((tried) => ({
      hit: tried.result === "works" || tried.result === "open",
      words: `${manoeuvreTitle(tried, (id) => nameIn(drafted, id))}. ${manoeuvreVerdict(tried)}`,
    }));
  return [...attacks, ...manoeuvres].toSorted((a, b) => Number(b.hit) - Number(a.hit));
}
