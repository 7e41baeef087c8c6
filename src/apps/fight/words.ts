import { refusalText, signed, t } from "../../compat/i18n.ts";
import { weaponOf } from "../../rules/combat/attacks.ts";
import { previewAttacks, type Prospect } from "../../rules/combat/preview.ts";
import type { Attack } from "../../rules/combat/record.ts";
import type { AttackReport, Strike } from "../../rules/combat/report.ts";
import { findFighter, vitality, type Contender } from "../../rules/combat/state.ts";
import { defenseOf, soakOf } from "../../rules/combat/strike.ts";
import type { FightView } from "../../rules/combat/view.ts";
import { FISTS, mustHit, stowsShield } from "../../rules/combat/weapons.ts";
import type { Refusal } from "../../rules/errors.ts";
import type { Fate, Id, Weapon } from "../../rules/fighter.ts";
import { pace } from "../../rules/tactics/situation.ts";
import { harmWords } from "./harm-words.ts";
import { nameIn } from "./names.ts";

export const FATE_ICONS: Record<Fate, string> = { dead: "fa-skull", down: "fa-bed", fled: "fa-person-running" };

const previews = new WeakMap<FightView, Prospect[]>();

/** What Resolve would do, worked out once for each view. After Resolve there is nothing left to foresee. */
export function prospectsIn(view: FightView): Prospect[] {
  const prospects = previews.get(view) ?? (view.phase === "declare" ? previewAttacks(view) : []);
  previews.set(view, prospects);
  return prospects;
}

/** The round's attacks: foreseen until Resolve, and then as they were made. */
export function attacksIn(view: FightView): AttackReport[] {
  return view.phase === "declare" ? prospectsIn(view) : view.attacks;
}

/** A player is not told whether someone has left the fight or is hidden. */
export function targetName(view: FightView, id: Id): string {
  return game.user.isGM && !findFighter(view, id) ? t("IRON.Board.Gone") : nameIn(view, id);
}

export function refusalWords(refusal: Refusal): string {
  const { action } = refusal.data;
  return refusalText(action ? { ...refusal, data: { ...refusal.data, action: t(`IRON.Slot.${action}`) } } : refusal);
}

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

/** What a hit will do, in the card's words, with a caution where that is not yet known. */
export function foreseenHarm({ harm, certain }: Prospect, wardNames?: Record<Id, string>): string {
  if (!harm) return "";
  const words = harmWords(harm, wardNames, true);
  return certain || harm.veiled ? words : t("IRON.Harm.Uncertain", { words });
}

function attackWords(view: FightView, fighter: Contender, { target }: Attack, index: number): string {
  const weapon = weaponOf(fighter, index) ?? FISTS;
  const named = { target: targetName(view, target), weapon: weaponName(weapon) };
  const strike = attacksIn(view).find((made) => made.by === fighter.id && made.index === index)?.strike;
  if (!strike && (game.user.isGM || findFighter(view, target))) return t("IRON.Declared.Lost", named);
  // Once the round is resolved its numbers are in the results.
  if (!strike || view.phase !== "declare" || !mustHit(weapon)) return t("IRON.Declared.Uses", named);
  const result = !strike.hit ? "Miss" : weapon.rolled ? "Rolled" : "Hit";
  return t(`IRON.Declared.Attack${result}`, { ...named, strike: strikeWords(strike), damage: strike.force });
}

/** What a fighter has declared, a phrase for each action. One who is out before Resolve does none of it. */
export function declarationWords(view: FightView, fighter: Contender): string[] {
  const { declaration } = fighter.turn;
  if (!declaration || (fighter.stats.out && view.phase === "declare")) return [];
  const { setCap } = view.options;
  const { defend, soak, delay, move, do: deeds, coop, regain, release, wield } = declaration;
  const attacks = declaration.attacks?.map((attack, index) => attackWords(view, fighter, attack, index)) ?? [];
  const stows = stowsShield(fighter.stats, wield);
  const others = [
    (!!defend?.length || stows) && t("IRON.Declared.Defend", { defense: defenseOf(fighter, setCap) }),
    soak?.length && t("IRON.Declared.Soak", { soak: soakOf(fighter, setCap) }),
    delay && t("IRON.Declared.Delay", { dice: delay.dice.join(", "), action: t(`IRON.Slot.${delay.action}`) }),
    move?.length && t("IRON.Declared.Move", { metres: move.length * pace(fighter) }),
    wield ? t("IRON.Declared.Wield") : deeds?.length && t("IRON.Declared.Do", { deeds: deeds.length }),
    stows && t("IRON.Declared.Shield"),
    coop && t("IRON.Declared.Coop", { die: coop.die, ally: targetName(view, coop.to) }),
    regain !== undefined && t("IRON.Declared.Regain"),
    release && fighter.carried.delayed && t("IRON.Declared.Release"),
  ].filter((words) => typeof words === "string");
  const all = [...attacks, ...others];
  return all.length ? all : [t("IRON.Declared.Nothing")];
}
