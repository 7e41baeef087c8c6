import { signed, t } from "../../compat/i18n.ts";
import { linesDeclared } from "../../rules/combat/draft.ts";
import { worthOf, worthTable } from "../../rules/combat/hand.ts";
import { prospectOf } from "../../rules/combat/outlook.ts";
import type { Strike } from "../../rules/combat/report.ts";
import { vitality, type Contender } from "../../rules/combat/state.ts";
import { defenseOf } from "../../rules/combat/strike.ts";
import type { FightView } from "../../rules/combat/view.ts";
import { mustHit } from "../../rules/combat/weapons.ts";
import type { Weapon } from "../../rules/fighter.ts";
import { pace } from "../../rules/tactics/situation.ts";
import { nameIn } from "./names.ts";

export function weaponName({ name }: Weapon): string {
  return name ?? t("IRON.Board.Fists");
}

/** "23 against 17". */
export function strikeWords({ total, defense }: Strike): string {
  return t("IRON.Strike.Against", { total, defense });
}

/** "+ 2" or "− 2", as it stands in a sum. */
export function addend(value: number): string {
  return signed(value).replace(/^./, "$& ");
}

/** "10 + 16 − 3 = 23 against 17", or just the total where the parts are not known. */
export function strikeSum(strike: Strike): string {
  const parts = [strike.dice, strike.modifier].filter(Boolean).map(addend);
  return parts.length ? `${[strike.base, ...parts].join(" ")} = ${strikeWords(strike)}` : strikeWords(strike);
}

/** "Health 22", "SHP 5", or "" for a mystery. */
export function vitalityWords({ stats, veiled }: Contender): string {
  if (veiled?.vitality) return "";
  const value = String(vitality(stats)).replace("-", "−");
  return t(stats.supernatural ? "IRON.Board.Shp" : "IRON.Board.Health", { value });
}

/** What a fighter has declared, a phrase for each action. */
export function declarationWords(view: FightView, fighter: Contender): string[] {
  const { declaration } = fighter.turn;
  if (!declaration) return [];
  const { setCap } = view.options;
  const { defend, soak, delay, move, do: deeds, coop, regain, release, wield } = declaration;
  const attacks = linesDeclared(fighter, declaration).map(({ attack, weapon }) => {
    const named = { target: nameIn(view, attack.target), weapon: weaponName(weapon) };
    // Once the round is resolved its numbers are in the results, and conditions may have changed them since.
    const strike = view.phase === "declare" && prospectOf(view, fighter, declaration, attack, weapon)?.strike;
    if (!strike || !mustHit(weapon)) return t("IRON.Declared.Uses", named);
    const result = !strike.hit ? "Miss" : weapon.rolled ? "Rolled" : "Hit";
    return t(`IRON.Declared.Attack${result}`, { ...named, strike: strikeWords(strike), damage: strike.force });
  });
  const others = [
    defend?.length && t("IRON.Declared.Defend", { defense: defenseOf(fighter, setCap) }),
    soak?.length && t("IRON.Declared.Soak", { soak: worthOf(soak, worthTable(fighter, setCap)) }),
    delay && t("IRON.Declared.Delay", { dice: delay.dice.join(", "), action: t(`IRON.Slot.${delay.action}`) }),
    move?.length && t("IRON.Declared.Move", { metres: move.length * pace(fighter) }),
    wield ? t("IRON.Declared.Wield") : deeds?.length && t("IRON.Declared.Do", { deeds: deeds.length }),
    coop && t("IRON.Declared.Coop", { die: coop.die, ally: nameIn(view, coop.to) }),
    regain !== undefined && t("IRON.Declared.Regain"),
    release && fighter.carried.delayed && t("IRON.Declared.Release"),
  ].filter((words) => typeof words === "string");
  const all = [...attacks, ...others];
  return all.length ? all : [t("IRON.Declared.Nothing")];
}
