/** The places on the desk where dice can lie, each with what its dice would do. */
import { t } from "../../compat/i18n.ts";
import { DEFAULTS } from "../../rules/defaults.ts";
import { attacksBy } from "../../rules/combat/attacks.ts";
import { attackOf, diceIn, isUsed, linesDeclared, linesOf, SLOTS, type Line } from "../../rules/combat/draft.ts";
import { mayReceiveGift } from "../../rules/combat/placement.ts";
import type { Prospect } from "../../rules/combat/preview.ts";
import { rageDebt } from "../../rules/combat/rage.ts";
import type { Attack } from "../../rules/combat/record.ts";
import { findFighter, type Contender } from "../../rules/combat/state.ts";
import { defenseOf, soakOf } from "../../rules/combat/strike.ts";
import { armorWith, mustHit, stowsShield } from "../../rules/combat/weapons.ts";
import { DELAY_ACTIONS, type Weapon } from "../../rules/fighter.ts";
import { aimPenalty, weakPoints } from "../../rules/harm/seals.ts";
import { distanceBetween } from "../../table/distance.ts";
import { targetsFor } from "../../table/drafts.ts";
import { nameIn } from "../fight/names.ts";
import { foreseenHarm, prospectsIn, strikeWords, weaponName } from "../fight/words.ts";
import type { Desk } from "./desk.ts";

interface Choice {
  value: string;
  label: string;
  selected: boolean;
}

function choices(entries: [string, string][], chosen: string | undefined): Choice[] {
  return entries.map(([value, label]) => ({ value, label, selected: value === (chosen ?? "") }));
}

function fighterChoices({ view }: Desk, fighters: Contender[]): [string, string][] {
  return fighters.map(({ id }) => [id, nameIn(view, id)]);
}

function slotContext(desk: Desk, slot: string, more: object = {}): object {
  const [kind = ""] = slot.split(" ");
  const dice = desk.draft.placed.flatMap((entry, index) =>
    entry.slot === slot ? [{ index, view: desk.laid[index] }] : [],
  );
  return {
    slot,
    label: t(`IRON.Slot.${kind}`),
    hint: t(`IRON.SlotHint.${kind}`),
    dice,
    open: desk.accepts(slot),
    ...more,
  };
}

/** A line that has no dice yet is tried as the fighter's only attack. */
function prospectFor(desk: Desk, { key, weapon }: Line, attack: Attack): Prospect | undefined {
  const { drafted, draftedFighter: fighter } = desk;
  const place = desk.usedLines.findIndex((line) => line.key === key);
  if (place >= 0) return prospectsIn(drafted).find(({ by, index }) => by === fighter.id && index === place);
  const turn = { ...fighter.turn, declaration: { ...desk.declaration, attacks: [attack] }, arms: [weapon] };
  const [report] = attacksBy(drafted, [{ ...fighter, turn }]);
  return report && { ...report, certain: false };
}

function outcomeWords(desk: Desk, line: Line, attack: Attack): { words: string; hit: boolean } | null {
  const prospect = prospectFor(desk, line, attack);
  if (!prospect || !mustHit(prospect.weapon)) return null;
  const { strike, harm } = prospect;
  const named = { strike: strikeWords(strike), more: strike.defense - strike.total + 1 };
  if (!strike.hit) return { words: t("IRON.Desk.Miss", named), hit: false };
  if (!attack.attack.length) return { words: t("IRON.Desk.AnyDie", named), hit: false };
  const isBare = attack.range === undefined && !attack.damage?.length;
  if (!harm || isBare) return { words: t("IRON.Desk.Hit", named), hit: true };
  return { words: t("IRON.Desk.HitFor", { ...named, harm: foreseenHarm(prospect) }), hit: true };
}

function isEngaged({ table, view, fighter }: Desk): boolean {
  return view.fighters.some(({ id, stats, turn }) => {
    if (stats.out || stats.side === fighter.stats.side) return false;
    const strikesAt = (attack: Attack, index: number): boolean =>
      attack.target === fighter.id && attack.range === undefined && !turn.arms[index]?.rolled;
    return !!turn.declaration?.attacks?.some(strikesAt) || !!distanceBetween(table, fighter.id, id)?.adjacent;
  });
}

/** What the rules leave to the GM: shooting while engaged, and a blow at someone out of reach. */
function warningFor(desk: Desk, attack: Attack, weapon: Weapon): string {
  if (weapon.ranged) return isEngaged(desk) && mustHit(weapon) ? t("IRON.Desk.Engaged") : "";
  const distance = distanceBetween(desk.table, desk.fighter.id, attack.target);
  const moved = diceIn(desk.draft, "move").length * (desk.fighter.stats.move ?? DEFAULTS.move);
  const isFar = distance && !distance.adjacent && distance.metres > moved && !weapon.rolled;
  return isFar ? t("IRON.Desk.OutOfReach", { metres: distance.metres }) : "";
}

function weaponNotes({ uses, unloaded, rolled }: Weapon): string {
  const notes = [
    rolled && t(`IRON.Desk.Rolled.${rolled.hit}`, { formula: rolled.formula, cost: rolled.cost }),
    uses !== undefined && t("IRON.Desk.Uses", { uses }),
    unloaded && t("IRON.Desk.Unloaded", { unloaded }),
  ];
  return notes.filter(Boolean).join(" · ");
}

function lineContext(desk: Desk, line: Line, declared?: Attack): object {
  const { view, fighter, draft } = desk;
  const { key, weapon } = line;
  const attack = declared ?? attackOf(draft, line, desk.defaults);
  const used = isUsed(draft, line);
  const target = findFighter(view, attack.target);
  const known = targetsFor(view, fighter);
  const listed = target && !known.includes(target) ? [target, ...known] : known;
  const none: [string, string][] = mustHit(weapon) && target ? [] : [["", t("IRON.Desk.NoTarget")]];
  const points = weakPoints(target?.stats ?? {}).map((point): [string, string] => {
    return [
      point.id,
      t("IRON.Desk.AimAt", { name: point.name || t("IRON.Desk.WeakPoint"), penalty: aimPenalty(point) }),
    ];
  });
  const kinds = [
    ...(mustHit(weapon) ? ["attack"] : []),
    ...(attack.range === undefined && !weapon.rolled ? ["damage"] : []),
  ];
  return {
    key,
    name: weaponName(weapon),
    notes: weaponNotes(weapon),
    locked: !desk.isEditable || desk.isRevision,
    targets: choices([...none, ...fighterChoices(desk, listed)], mustHit(weapon) || used ? target?.id : ""),
    range: attack.range === undefined ? null : { metres: attack.range },
    // With no roll to hit there is no penalty to pay, and so no aiming.
    aims:
      points.length > 0 &&
      (mustHit(weapon) || !!attack.aim) &&
      choices([["", t("IRON.Desk.NoAim")], ...points], attack.aim),
    slots: kinds.map((kind) => slotContext(desk, `${kind} ${key}`)),
    outcome: outcomeWords(desk, line, attack),
  };
}

export function warningsFor(desk: Desk): string[] {
  const { fighter, declaration } = desk;
  const { stats } = fighter;
  const reach = desk.usedLines.map(({ weapon }, index) => {
    const attack = declaration.attacks?.[index];
    return attack ? warningFor(desk, attack, weapon) : "";
  });
  const lost = armorWith(stats, undefined) - armorWith(stats, declaration.wield);
  const shield = stowsShield(stats, declaration.wield) ? t("IRON.Desk.ShieldAway", { lost }) : "";
  return [...new Set([shield, ...reach])].filter(Boolean);
}

export function attackLines(desk: Desk): object[] {
  const { fighter, draft, declaration } = desk;
  if (fighter.turn.declaration)
    return linesDeclared(fighter, declaration).map((line) => lineContext(desk, line, line.attack));
  // Of a weapon's several attacks, one more is offered than is in use.
  const lines = linesOf(fighter, draft.wield).filter((line, index, all) => {
    const previous = all[index - 1];
    return previous?.weapon !== line.weapon || isUsed(draft, previous) || isUsed(draft, line);
  });
  return lines.map((line) => lineContext(desk, line));
}

export function otherSlots(desk: Desk): object[] {
  const { view, fighter, draft, declaration } = desk;
  const { setCap } = view.options;
  const allies = view.fighters.filter((ally) => mayReceiveGift(fighter, ally));
  const hasFriends = view.fighters.some(({ id, stats }) => id !== fighter.id && stats.side === fighter.stats.side);
  const moves = declaration.move?.length ?? 0;
  const select = (field: string, options: Choice[]): object => ({
    select: { field, label: t(`IRON.Desk.Field.${field}`), options },
  });
  const actions = DELAY_ACTIONS.map((action): [string, string] => [
    action,
    t("IRON.Desk.DelayFor", { action: t(`IRON.Slot.${action}`) }),
  ]);
  const extras: Record<(typeof SLOTS)[number], object | false> = {
    defend: { note: t("IRON.Declared.Defend", { defense: defenseOf(fighter, setCap, undefined, declaration) }) },
    cover: {},
    soak: declaration.soak ? { note: t("IRON.Desk.Soaks", { soak: soakOf(fighter, setCap, declaration) }) } : {},
    delay: declaration.delay ? select("delayFor", choices(actions, declaration.delay.action)) : {},
    move: moves ? { note: t("IRON.Desk.Metres", { metres: moves * (fighter.stats.move ?? DEFAULTS.move) }) } : {},
    do: declaration.reload ? { note: t("IRON.Desk.Reloads") } : {},
    coop: declaration.coop
      ? select("giftTo", choices(fighterChoices(desk, allies), declaration.coop.to))
      : hasFriends && { open: allies.length > 0 && desk.accepts("coop") },
    regain: (rageDebt(fighter) > 0 || diceIn(draft, "regain").length > 0) && {},
  };
  return SLOTS.flatMap((slot) => (extras[slot] ? [slotContext(desk, slot, extras[slot])] : []));
}
