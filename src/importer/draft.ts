import { DEFAULTS } from "../rules/defaults.ts";
import type { AcScale } from "../rules/monsters/convert.ts";
import { type PrintedAttack, readAttacks } from "./attacks.ts";
import { hitDiceText, namedArmour, NEVER_CHECKS } from "./numbers.ts";
import type { PrintedBlock } from "./read.ts";
import { attacksLine } from "./weapons.ts";

export const DRAFT_FIELDS = ["name", "ac", "hitDice", "hp", "threshold", "morale", "move", "attacks"] as const;
export type DraftField = (typeof DRAFT_FIELDS)[number];

/** A block's figures as text for the GM to edit. With a threshold, `hitDice` and `hp` are SHD and SHP. */
export type MonsterDraft = Record<DraftField, string> & { scale: AcScale };

const METRES_A_FOOT = 0.3;
const OSE_SUM = 19;

/** `game` is the GM's choice of scale for a lone AC, and `edits` holds the fields that the GM has changed. */
export function draftOf(block: PrintedBlock, game?: AcScale, edits: Partial<MonsterDraft> = {}): MonsterDraft {
  const { name, hitDice, hitDiceBonus, hp, supernatural } = block.stats;
  const [ac, scale] = armourOf(block, game, edits.scale);
  return {
    name: block.values.has("name") ? (name ?? "") : withoutShouting(name ?? ""),
    ac: `${ac ?? ""}`,
    scale,
    hitDice: hitDice === undefined ? "" : hitDiceText(hitDice, hitDiceBonus),
    hp: `${hp ?? ""}`,
    threshold: `${supernatural?.threshold ?? ""}`,
    morale: moraleOf(block),
    move: `${metresOf(block)}`,
    attacks: attacksLine(attacksOf(block)),
    ...edits,
  };
}

/** Turns an all-capitals name, as many books print headings, into title case. Roman numerals stay in capitals. */
function withoutShouting(name: string): string {
  if (/\p{Ll}/u.test(name)) return name;
  return name.replace(/(?<=\p{L})(?<!\b[IVX]+(?=[IVX]*\b))[\p{L}']+/gu, (rest) => rest.toLowerCase());
}

export function attacksOf({ attacks, values }: PrintedBlock): PrintedAttack[] {
  return readAttacks(attacks, values.get("damage"));
}

function armourOf(
  block: PrintedBlock,
  game: AcScale | undefined,
  own: AcScale | undefined,
): [number | undefined, AcScale] {
  const { acAscending, acDescending } = block.stats;
  if (acAscending !== undefined && acDescending !== undefined) {
    // If the two ACs do not add up to 19, the ascending scale is unknown. Descending AC is the same in every game.
    const scale = own ?? (acAscending + acDescending === OSE_SUM ? "ose" : "descending");
    return [scale === "descending" ? acDescending : acAscending, scale];
  }
  if (acDescending !== undefined) return [acDescending, "descending"];
  if (acAscending === undefined) return [namedArmour(block.values.get("ac") ?? ""), "lotfp"];
  const chosen = block.values.has("scale") || game === "descending" ? undefined : game;
  return [acAscending, chosen ?? block.scale ?? "lotfp"];
}

/** Blank means that it never checks morale. Where none is printed it is 7, the average of 2d6. */
function moraleOf({ stats: { morale }, moraleDie = 12, values }: PrintedBlock): string {
  if (morale === undefined) return NEVER_CHECKS.test(values.get("morale") ?? "") ? "" : "7";
  return `${Math.min(Math.max(Math.round((morale * 12) / moraleDie), 2), 12)}`;
}

/**
 * One move is the distance that old-school games cover in a round. Most print feet per turn, which is three times as
 * far; AD&D and Swords & Wizardry print that in tens of feet, and Basic Fantasy prints feet per round.
 */
function metresOf({ values, scale }: PrintedBlock): number {
  const [, digits, unit = ""] = /(\d{1,4})\s?(m a move|m\b|'|ft|feet)?/i.exec(values.get("move") ?? "") ?? [];
  if (!digits) return DEFAULTS.move;
  const rate = Number(digits);
  if (/^m/i.test(unit)) return Math.min(unit.length > 1 || rate < 18 ? rate : Math.round(rate / 3), 999);
  const feet = unit || rate > 48 ? rate : rate * 10;
  const isPerRound = scale === "basicFantasy" || (unit && rate < 60 && !values.get("move")?.includes("("));
  return Math.min(Math.round((isPerRound ? feet : feet / 3) * METRES_A_FOOT), 999);
}
