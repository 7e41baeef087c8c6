import { isEmptyObject } from "es-toolkit";
import type { AcScale } from "../rules/monsters/convert.ts";
import { namedArmour } from "../rules/monsters/printed-armour.ts";
import type { Values } from "./labels.ts";
import { missing, note, type Reading, unlikely, unused } from "./notes.ts";

export type ArmorDirection = "ascending" | AcScale;

export interface Armour {
  acAscending?: number;
  acDescending?: number;
}

/** Where AD&D's descending scale and the lowest ascending one meet. */
export const UNARMOURED = 10;

/** One AC or two, perhaps after the armour's name: "5 [14]", "chain (5)", "4, 16". */
const ARMOUR =
  /^(?:[a-z+&\s]{0,30}\((?!\+)|[a-z]+\s(?=\d+[;,/(])|ac\s?)?(\[?)\+?(-?\d{1,4})(?!\d|d\d|\.\d*[1-9])(?:\s?([[(/]|,(?= ?\d+$))\s?(?:a?ac\s)?(-?\d{1,3})(?![\dd'])\s?[\])]?)?/i;
/** Words that say which scale a number is on: "2e 4", "14 ascending". */
const SCALE_WORD = /\b\de\b:? ?| (?:a|de)scending/gi;
/** No game has an AC of 40 or more: "53" is 5 and 3, run together. */
const RUN_TOGETHER = /^([4-9])\d\b/;
const BASIC_FANTASY_LINE = /#At\s[^#]{1,100}\bDam\s[^#]{1,100}\bMv\s\d/;

export function armourOf(values: Values, armorClass?: ArmorDirection, scale?: AcScale): Reading<Armour> {
  // Beside an AAC, a plain AC descends, and beside a DAC it ascends.
  const plain = values.has("ascending") ? "descending" : values.has("descending") ? "ascending" : armorClass;
  const fields = (["ac", "ascending", "descending"] as const).filter((field) => values.has(field));
  const readings = fields.map((field) => readArmour(values.get(field) ?? "", field === "ac" ? plain : field));
  if (readings.length === 0) return missing("ac");
  const found: Armour = Object.assign({}, ...readings.map((reading) => reading.found));
  const notes = readings.flatMap((reading) => reading.notes);
  // "+4" may be a bonus to an unarmoured man's AC.
  const [text] = /^\+\d+/.exec(values.get("ac") ?? "") ?? RUN_TOGETHER.exec(values.get("ac") ?? "") ?? [];
  if (text) notes.push(note("twoWays", { text }, "ac"));
  const isTwo = readings.filter((reading) => !isEmptyObject(reading.found)).length > 1;
  if (isTwo && !agree(found.acAscending, found.acDescending)) notes.push(note("armourPair", {}, "ac"));
  const isLone = found.acAscending !== undefined && found.acDescending === undefined;
  if (isLone && !armorClass && !scale) notes.push(note("loneAscending", { value: found.acAscending ?? 0 }, "ac"));
  return { found, notes };
}

/** Descending and ascending AC add up to 19, or to 20 or 21 in a few games. */
function agree(one = NaN, other = NaN): boolean {
  return one + other >= 19 && one + other <= 21;
}

export function readArmour(value: string, direction: ArmorDirection | undefined): Reading<Armour> {
  const text = value.replace(SCALE_WORD, "").replace(RUN_TOGETHER, (both, one: string) => (direction ? both : one));
  const [whole, bracket, printed, divider, other] = ARMOUR.exec(text) ?? [];
  const worn = namedArmour(text);
  if (!whole) return { found: {}, notes: [note(worn ? "armourByName" : "unreadable", { value: worn ?? 0 }, "ac")] };
  const [first, second] = [Number(printed) + 0, Number(other) + 0];
  if (divider === "[" || (agree(first, second) && Math.min(first, second) < UNARMOURED)) {
    const isReversed = first > second && first > UNARMOURED;
    const [acDescending, acAscending] = isReversed ? [second, first] : [first, second];
    const notes = agree(first, second) ? unused(text.slice(whole.length), "ac") : [note("armourPair", {}, "ac")];
    return { found: { acAscending, acDescending }, notes };
  }
  const notes = unused(other ?? text.slice(whole.length), "ac");
  return bracket || (direction ? direction !== "descending" : first >= UNARMOURED)
    ? { found: { acAscending: first }, notes: [...notes, ...unlikely(first, 5, 35, "ac")] }
    : { found: { acDescending: first }, notes: [...notes, ...unlikely(first, -12, 12, "ac")] };
}

/** Basic Fantasy and Swords & Wizardry each have labels that no other ascending game uses. */
export function layoutScale(printed: string): AcScale | undefined {
  const isListed = /save\sas\b/i.test(printed) && /no\.?\sof\sattacks/i.test(printed) && !/alignment/i.test(printed);
  if (isListed || BASIC_FANTASY_LINE.test(printed)) return "basicFantasy";
  return /\b(?:aac|challenge level|(?:cl|hde)\/xp)\b/i.test(printed) ? "ose" : undefined;
}
