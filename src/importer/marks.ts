import { type Field, LABELS, meaning } from "./labels.ts";
import { FIGHTING, OFFENCE } from "./weight.ts";

/** A label found in the text. In "6 Hit Dice" the value comes first, so `value` is where the mark starts. */
export interface Mark {
  field: Field;
  label: string;
  start: number;
  value: number;
  /** It is at the start of its line. */
  listed: boolean;
  colon: boolean;
  /** A word comes right before it, as in a sentence. */
  afterWord: boolean;
}

const NEARBY = 40;
const LONGEST_LIST = 12;
const LONGEST_ROW = 200;
const SEPARATOR = /^(?:[ \t]?=|\s?:|\t|\.(?= ?\d)| #(?=\d)| -(?= )| of(?= \d))?/;
const TRAILING = new Set<Field>(["hd", "hp", "shd", "shp", "ac", "level", "morale"]);
const OPENS_NAME = new Set<Field>(["attacks", "special", "intelligence", "level"]);
const GRADE = new Set<Field>(["level", "size"]);
/** The line that names a table's columns opens with an empty cell. */
const COLUMN_NAMES = /(?:^|\n)\t(?:[^\n:]*\t)?$/;
const BY_SIZE = new Set<Field>(["toHit", "xp", "morale", "attacks", "damage", "special"]);

/** A number that is not a label's value: it follows punctuation or another number. */
const FREE_NUMBER = /(?<=^|[,;:([\n\t]\s?|\n- | \/ |[\d')\]]\s)(?:\d\/\d|\d+(?:\s?[-+]\s?\d+|st|nd|rd|th)?)[\s-]?$/i;

/** The number in "Skeleton 2 HD" or "Grub d4 HD". Only the abbreviation counts: "hit dice" after a word is prose. */
const AFTER_NAME = /(?<=\p{L}{3} )(?:\d+(?:[-+]\d+)? ?(?:d\d+ )?|d\d+ )$/iu;
/** What follows the hit points that a blow takes, as in "bite (1hp + poison)". */
const HARM = /^(?:per|of|dam|dmg|drain|\/|(?:each|a) round|\+|plus|regen|if\b|when\b)/i;

/** Labels that are also everyday words need more than a number after them. */
const EVERYDAY =
  /^(?:attacks?|damage|saves?|level|rank|speed|size|senses|species|treasure|intelligence|alignment|frequency|rarity|climate)$/i;

/** A label of several words at the start of a line needs no number, unless a sentence plainly runs on from it. */
const NOT_PROSE = /^ (?!(?:to|of|and|or|is|are|for|in|per|with|the|given|from|will|that)\b)[^,.;)]/i;

export function findMarks(text: string): Mark[] {
  const marks: Mark[] = [];
  for (const match of text.matchAll(LABELS)) {
    const mark = readMark(text, match, marks);
    if (mark) marks.push(mark);
  }
  return marks.filter((mark, at) => !isInName(text, mark, marks[at - 1], marks.slice(at + 1, at + LONGEST_LIST)));
}

/** A name may hold a label: "Attack Dog", "Level 3 Fighter", "Animated Armor: HD 4", "Hydra, 5 HD", "Size 2". */
function isInName(text: string, mark: Mark, previous: Mark | undefined, later: Mark[]): boolean {
  const { field, start, value, colon, listed, afterWord } = mark;
  const [next] = later;
  if (!next || field === "name") return false;
  const rest = text.slice(value, next.start);
  if (colon) return afterWord && rest === " " && next.value > next.start && /^(?:ac|s?hd|hp)$/.test(next.field);
  const before = text.slice(Math.max(0, start - LONGEST_ROW), start);
  if (GRADE.has(field) && COLUMN_NAMES.test(before) && (rest.endsWith("\n") || GRADE.has(next.field))) return true;
  if (field === "level" && /^ \d+(?: \p{L}+){3,6} $/u.test(rest)) return true;
  const opensParagraph = /(?:^|\n\n|[.!?]\n|# )$/.test(before);
  if (opensParagraph && OPENS_NAME.has(field)) return /^ (?:\d+ )?\p{L}[\p{L} ]{2,40}(?:[:([] ?|\n+)$/u.test(rest);
  const isRepeated = next.listed && next.colon && later.some((each) => each.listed && each.field === field);
  const endsBlock = previous && FIGHTING.has(previous.field) && !text.slice(previous.start, start).includes("\n");
  return !listed && !endsBlock && isRepeated && /^[^\n,;]{1,16}\n+$/.test(rest);
}

function readMark(text: string, match: RegExpExecArray, earlier: Mark[]): Mark | undefined {
  const previous = earlier.at(-1);
  const { field, fits } = meaning(match);
  const [label, start] = [match[0], match.index];
  const end = start + label.length;
  const before = text.slice(Math.max(0, start - NEARBY), start);
  const place = placeOf(before);
  const after = text.slice(end, end + NEARBY);
  // After AC, a dash may be a minus sign.
  const separator = field === "ac" && after.startsWith(" -") ? "" : (SEPARATOR.exec(after)?.[0] ?? "");
  const colon = /[:=]/.test(separator) || (separator === "\t" && (place.listed || before.endsWith("\t")));
  const mark = { field, label, start, value: end + separator.length, colon, ...place };
  if (field === "name") return colon && place.listed && !/^\t\s*\S+\t/.test(after) ? mark : undefined;
  if (isInRow(text, before, mark, earlier)) return undefined;
  // In "DIET: Special Special", where the row's label has a colon, a cell that has none is a value.
  if (separator === "\t" && !place.listed && /(?:^|\n)[^\n\t]+:\t[^\n:]*$/.test(before)) return undefined;
  if (colon || isBlank(text, mark, after, earlier)) return mark;

  const rest = after.slice(separator.length);
  const next = !place.listed && rest.startsWith("\n\n") ? "" : rest.trimStart();
  const number = FREE_NUMBER.exec(before) ?? (/^s?hd$/i.test(label) ? AFTER_NAME.exec(before) : null);
  const numberStart = start - (number?.[0].length ?? 0);
  const isTaken =
    previous && numberStart >= previous.value && /^\s{0,40}$/.test(text.slice(previous.value, numberStart));
  const hasOwn = /^[-[]?\d/.test(next) && !/^\d+\s?(?:hp|hit points)(?!:?\s?\d)/i.test(next) && label !== "level";
  const isRow = place.listed && /\s/.test(label);
  if (number && TRAILING.has(field) && !isTaken && !hasOwn) {
    if (HARM.test(next)) return undefined;
    if (!isRow || /^[,;.)]/.test(next))
      return { ...mark, ...placeOf(before.slice(0, number.index)), start: numberStart, value: numberStart };
  }
  if (/\d$/.test(before) || (/\d\s$/.test(before) && next.startsWith("(") && !place.listed)) return undefined;
  if (field === "hd" && /\b(?:by|per|as)\s$/i.test(before) && !/^\d/.test(next)) return undefined;
  if (/^attacks? \d*d\d/.test(label + after) && /\b(?:\d|two|three|four) [a-z]{3,} $/.test(before)) return undefined;
  if (EVERYDAY.test(label) && readsAsProse(before, next)) return undefined;
  return fits.test(next) || (isRow && NOT_PROSE.test(after)) ? mark : undefined;
}

/** A label with only a dash after it, or alone in its line or cell, soon after one that has a number. */
function isBlank(text: string, { listed, field, start }: Mark, after: string, earlier: Mark[]): boolean {
  // "Special" alone may be the value of the label above it.
  const isBare = (listed || text[start - 1] === "\t") && field !== "special" && /^(?:\n|$)/.test(after);
  const hasNumber = ({ value }: Mark): boolean =>
    start - value < LONGEST_ROW && /^[ \t]?\d/.test(text.slice(value, value + 2));
  return (isBare || /^ -(?:[,;\n]|$)/.test(after)) && earlier.slice(-LONGEST_LIST).some(hasNumber);
}

/** Words of a list's row that only look like labels: "Damage: 1d8, special screech", "XP: 5-6 HD: 650", "1 hit point". */
function isInRow(text: string, before: string, { field, start, colon, listed }: Mark, earlier: Mark[]): boolean {
  const row = earlier.at(-1);
  if (!row?.listed || listed || start - row.value > LONGEST_ROW) return false;
  const value = text.slice(row.value, start);
  if (field === "special")
    return !colon && OFFENCE.has(row.field) && (value === " " || (row.colon && !/.[\n\t]/.test(value)));
  if ((field !== "hd" && field !== "hp") || !/\d\+? ?$/.test(before)) return false;
  if (row.field === "hd") return field === "hp" && !colon && /\s/.test(row.label) && !/[\n,;]/.test(value);
  const isBelowDice = earlier.slice(-LONGEST_LIST).some((mark) => mark.field === "hd" && mark.listed && mark.colon);
  return (
    row.colon && BY_SIZE.has(row.field) && isBelowDice && (field === "hd" || !colon || /\d(?:-\d+|\+) ?$/.test(before))
  );
}

function placeOf(before: string): Pick<Mark, "listed" | "afterWord"> {
  return { listed: /(?:^|\n)\t*$/.test(before), afterWord: /\p{L}{2} $/u.test(before) };
}

/** "2 attacks", "a bite attack" and "1d6 damage plus poison" are parts of a value, not labels. */
function readsAsProse(before: string, next: string): boolean {
  if (/[,;(]\s?(?:\d|one|two|three|four)\s$/i.test(before)) return true;
  if (/^\d/.test(next)) return /\b(?:a|an|the|of|its|their|at|to|on|per)\s$/i.test(before);
  return /\p{L}{2} $/u.test(before) || /^(?:vs|versus|or|against)\b/i.test(next);
}
