import type { AcScale } from "../rules/monsters/convert.ts";
import { isDefence } from "../rules/monsters/printed-abilities.ts";
import { namedArmour } from "../rules/monsters/printed-armour.ts";
import type { PrintedAttack } from "../rules/monsters/printed-attacks.ts";
import { printedMorale, USUAL_MORALE } from "../rules/monsters/printed-morale.ts";
import { isByTheRound, type Move, printedMove } from "../rules/monsters/printed-move.ts";
import { type Armour, readArmour, UNARMOURED } from "./armour.ts";
import { attacksLine, readAttacksLine } from "./attacks-line.ts";
import { readAttacks } from "./attacks.ts";
import { leadingNumber } from "./extent.ts";
import { hitDiceText } from "./hit-dice.ts";
import { NEVER_CHECKS } from "./morale.ts";
import { type Note, note, type Reading } from "./notes.ts";
import type { PrintedBlock } from "./read.ts";
import { plainText } from "./plain-text.ts";
import { listedSpecials, specialsOf } from "./specials.ts";

export const DRAFT_FIELDS = [
  "name",
  "ac",
  "hitDice",
  "hp",
  "threshold",
  "morale",
  "move",
  "attacks",
  "specials",
] as const;
export type DraftField = (typeof DRAFT_FIELDS)[number];

/** A block's figures as text for the GM to edit. With a threshold, `hitDice` and `hp` are SHD and SHP. */
export type MonsterDraft = Record<DraftField, string> & { scale: AcScale };

const OSE_SUM = 19;

/** `game` is the GM's choice of scale for a lone AC, and `edits` holds the fields that the GM has changed. */
export function draftOf(block: PrintedBlock, game?: AcScale, edits: Partial<MonsterDraft> = {}): MonsterDraft {
  const { name, hitDice, hitDiceBonus, hp, supernatural } = block.stats;
  const scale = edits.scale ?? scaleOf(block, game, edits.ac);
  return {
    name: block.values.has("name") ? (name ?? "") : withoutShouting(name ?? ""),
    ac: `${acOn(block.stats, scale) ?? namedArmour(block.values.get("ac") ?? "") ?? ""}`,
    scale,
    hitDice: hitDice === undefined ? "" : hitDiceText(hitDice, hitDiceBonus),
    hp: `${hp ?? ""}`,
    threshold: `${supernatural?.threshold ?? ""}`,
    morale: moraleText(block),
    move: `${moveOf(block, scale).metres}`,
    attacks: attacksLine(attacksOf(block).found),
    specials: specialsOf(block).text,
    ...edits,
  };
}

/** The doubts that arise only when a block is converted. */
export function draftNotes(block: PrintedBlock, draft: MonsterDraft): Note[] {
  const ac = leadingNumber(typedArmour(draft));
  const attacks = attacksOf(block, draft.attacks);
  const move = typedMove(block, draft.move);
  const rate = rateOf(block);
  const plain = attacks.found.find(({ name, damage, riders }) => name && !damage && riders.length === 0);
  const isOffScale = ac !== undefined && (draft.scale === "descending" ? ac > UNARMOURED : ac < UNARMOURED);
  return [
    isOffScale && note("offScale", { value: ac }, "ac"),
    moveOf(block, draft.scale).isGuess &&
      (rate ? note("moveGuessed", { text: rate }, "move") : note("missing", {}, "move")),
    move !== draft.move && note("moveTyped", { text: draft.move, value: move }, "move"),
    attacks.notes,
    plain && block.stats.damage.length > 0 && note("plainBlow", { name: plain.name }, "attacks"),
    draft.specials && note("specialsRead", {}, "specials"),
    listedSpecials(draft.specials).flatMap((text) => (isDefence(text) ? note("noAttack", { text }, "specials") : [])),
    specialsOf(block).hasOthers && note("specialsLeft", {}, "specials"),
  ].flatMap((each) => each || []);
}

/** Turns an all-capitals name, as many books print headings, into title case. Roman numerals stay in capitals. */
export function withoutShouting(name: string): string {
  if (/\p{Ll}/u.test(name)) return name;
  return name.replace(/(?<=\p{L})(?<!\b[IVX]+(?=[IVX]*\b))[\p{L}']+/gu, (rest) => rest.toLowerCase());
}

/** The printed attacks, or those of `line` if the GM has changed it. */
export function attacksOf({ attacks, values }: PrintedBlock, line?: string): Reading<PrintedAttack[]> {
  const printed = readAttacks(attacks, values.get("damage"));
  return line === undefined || line === attacksLine(printed.found) ? printed : readAttacksLine(line);
}

/** The AC field as one number: of "5 [14]", the one on the card's scale. Any other text stays as it was typed. */
export function typedArmour({ ac, scale }: Pick<MonsterDraft, "ac" | "scale">): string {
  const text = plainText(ac).trim();
  const { found } = readArmour(text, undefined);
  return isPair(found) ? `${acOn(found, scale)}` : text;
}

/** The Move field in metres: a rate such as 120' is converted as a printed one is. */
export function typedMove({ byTheRound }: PrintedBlock, move: string): string {
  const rate = plainText(move).trim();
  if (/^\d+ ?m$/i.test(rate)) return `${Number.parseInt(rate)}`;
  if (!/^\d+ ?(?:['"(]|ft|feet)/i.test(rate)) return move;
  return `${printedMove(rate, byTheRound || isByTheRound([rate]), false).metres}`;
}

/** The scale of the printed AC, or of the one `typed` over it, which is read in the same way. */
function scaleOf({ stats, values, scale }: PrintedBlock, game: AcScale | undefined, typed = ""): AcScale {
  const stated = values.has("scale") ? scale : undefined;
  // The GM's choice is for blocks that print one AC.
  const given = stated ?? (isPair(stats) ? undefined : game);
  const text = typed && plainText(typed).trim();
  const read = leadingNumber(text) === undefined ? stats : readArmour(text, given).found;
  // If two ACs do not add up to 19, the ascending scale is unknown. Descending AC is the same in every game.
  if (isPair(read)) return read.acAscending + read.acDescending === OSE_SUM ? "ose" : "descending";
  if (read.acDescending !== undefined) return "descending";
  if (read.acAscending === undefined) return namedArmour(values.get("ac") ?? "") ? "lotfp" : (game ?? "lotfp");
  return (given === "descending" ? undefined : given) ?? (isPair(stats) ? "ose" : (scale ?? "lotfp"));
}

function isPair(armour: Armour): armour is Required<Armour> {
  return armour.acAscending !== undefined && armour.acDescending !== undefined;
}

/** Of two ACs, the one on `scale`. */
function acOn({ acAscending, acDescending }: Armour, scale: AcScale): number | undefined {
  return scale === "descending" ? (acDescending ?? acAscending) : (acAscending ?? acDescending);
}

/** Blank means that it never checks morale. */
function moraleText({ stats: { morale }, moraleScale, values }: PrintedBlock): string {
  if (morale === undefined) return NEVER_CHECKS.test(values.get("morale") ?? "") ? "" : `${USUAL_MORALE}`;
  return `${printedMorale(morale, moraleScale)}`;
}

function rateOf({ values }: PrintedBlock): string {
  return [values.get("move"), values.get("otherMove")].filter(Boolean).join(", ");
}

/** Basic Fantasy prints feet a round. Its AC scale, when only chosen, makes that a guess. */
function moveOf(block: PrintedBlock, scale: AcScale): Move {
  const isKnown = block.scale === "basicFantasy" && scale === "basicFantasy";
  // What Basic Fantasy puts in brackets is a turning distance, which is short.
  const rate = isKnown ? rateOf(block).replace(/\(1?\d'\)/g, "") : rateOf(block);
  return printedMove(rate, scale === "basicFantasy" || block.byTheRound, isKnown);
}
