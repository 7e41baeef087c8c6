import { compact, zip } from "es-toolkit";
import { attackRows } from "./attack-lists.ts";
import { splitColumns } from "./columns.ts";
import { endsInBracket, lastValue, LONGEST_VALUE, wrappedLines } from "./extent.ts";
import { kinName, withFamily } from "./family.ts";
import { groupMarks } from "./groups.ts";
import type { Field, Values } from "./labels.ts";
import { findMarks, type Mark } from "./marks.ts";
import { findName, type FoundName, isSure } from "./names.ts";
import { type Note, note } from "./notes.ts";
import { CELL } from "./plain-text.ts";
import { hasCore, isAside, isBestiary, isMention, OFFENCE, weigh } from "./weight.ts";

/** A block's own text, and what comes before it and after it, up to the next block. */
export type Around = Record<"above" | "body" | "below", string>;

/** One monster's text, cut into its fields. */
export interface Block extends FoundName {
  values: Values;
  printed: string;
  around: Around;
  notes: Note[];
}

const EXCERPT = 60;
/** How many characters on each side of a block its card keeps. */
export const CONTEXT = 4000;
/** A side note, or an unknown field, later on the same line. */
const OTHER_MATTER = /\s?<-.*|(?<=^[^:]*[^\s:])(?:\t|; )[\p{L} ./%-]{2,30}:.*/gu;

/** The break before an attack on a line of its own: "Bite +6 (1d10)". */
const NEXT_ATTACK = /(?<=d\d\S*\))\n(?=(?:\p{Lu}|\d )[\p{L} ]{2,24}(?:[-+]\d+ )?\(\d*d\d)/gu;
/** The lines of attacks that end a block: any with dice under "Attacks:" or their number, or else each such line. */
const ATTACK_ROWS = new RegExp(
  `^(?: \\d| one of.*)?\\n?(?:\\n.*\\dd\\d.*){2,}|^.*(?:${NEXT_ATTACK.source}.*\\)(?!.))+`,
  "u",
);

/** `isWhole` says that the text is the whole paste, so that a mere scrap in it may be what the GM means to import. */
export function findBlocks(text: string, isWhole: boolean): (Block | Note)[] {
  const groups = groupMarks(text, findMarks(text)).map((marks) => ({ marks, weight: weigh(text, marks) }));
  const whole = groups.filter(({ weight }) => weight === "block").map(({ marks }) => marks);
  const isAlone = isWhole && whole.length === 0;
  const hasMentions = isBestiary(whole);
  const blocks: Block[] = [];
  const problems: Note[] = [];
  let from = 0;
  /** The last name that was printed, rather than guessed by `kinName`. */
  let kin: string | undefined;
  for (const [index, { marks, weight }] of groups.entries()) {
    const [first, last] = [marks[0], marks.at(-1)];
    if (weight === "prose" || !first || !last) continue;
    const next = groups[index + 1]?.weight === "block" ? groups[index + 1]?.marks[0] : undefined;
    const isBracketed = endsInBracket(text.slice(Math.max(from, first.start - EXCERPT), first.start));
    const tail = tailOf(text, last, next, isBracketed);
    const end = last.value + tail.length;
    const printed = text.slice(first.start, end).trim();
    if (weight === "scrap" && !isCutShort(text, marks, end, isAlone)) {
      const isPartial = isBracketed && hasCore(marks) && marks.length > 1;
      if (isPartial || marks.filter(({ listed, colon }) => listed && colon).length > 2)
        problems.push(skipped(printed, "scrap"));
      continue;
    }

    const values = readValues(text, marks, tail);
    const between = text.slice(from, first.start);
    const header = wrappedLines(values.get("name") ?? "").trim();
    const found = header ? { name: header.replace(/\s+/g, " "), header } : findName(between, printed);
    const why = isAside(marks) ? "scrap" : hasMentions && isMention(marks) ? "mention" : undefined;
    if (why && !isAlone && (found.doubtful || !found.name)) {
      problems.push(skipped(printed, why));
      continue;
    }
    const previous = blocks.at(-1);
    // "Greater", after "Lesser" under the title "Elemental", is of that family too.
    const family = found.family ?? (previous && withFamily(previous) !== previous.name ? previous.family : undefined);
    const naming = { ...found, family, ...(!found.name && kinName(between, kin)) };
    kin = found.name ?? kin;
    const title = header ? null : naming.doubtful ? naming.name : (naming.header ?? naming.name);
    const lead = between.lastIndexOf(between.includes("\n") ? "\n" : ". ") + 1;
    if (previous) previous.around.below = between.slice(0, Math.min(lead, CONTEXT));
    const above = text.slice(Math.max(0, first.start - CONTEXT), first.start);
    const around = { above, body: printed, below: text.slice(end, end + CONTEXT) };
    const doubtful = !header && !(found.name && isSure(found, between, around.below));
    const notes = wrapNotes(marks, values);
    blocks.push({ ...naming, doubtful, around, values, printed: title ? `${title}\n${printed}` : printed, notes });
    from = end;
  }
  return [...blocks.flatMap(splitColumns), ...problems];
}

function skipped(printed: string, why: "scrap" | "mention"): Note {
  const opening = printed.length > EXCERPT ? printed.slice(0, EXCERPT).replace(/\s*\S{0,20}$/, "…") : printed;
  return note(why, { text: opening.replace(/\s+/g, " ") });
}

/** Whether a group with too few fields is still a block: it is laid out as one, or the paste was cut off in it. */
function isCutShort(text: string, marks: Mark[], end: number, isAlone: boolean): boolean {
  const isCore = hasCore(marks);
  const isListed = marks.every(({ listed, value }) => listed && /^:\s*-?\d/.test(text.slice(value - 1, value + 4)));
  if (isCore && isListed) return true;
  const endsPaste = text.length - end < EXCERPT && !/[).]/.test(text.slice(end));
  return endsPaste ? isCore || isAlone : isAlone && isCore && marks.length > 1;
}

/** The block's last value, without the name of a block that follows on the same line. */
function tailOf(text: string, last: Mark, next: Mark | undefined, isBracketed: boolean): string {
  const room = text.slice(last.value, Math.min(next?.start ?? Infinity, last.value + LONGEST_VALUE));
  const beforeNextTitle = next ? room.replace(/.*\n+.*$/, "") : room;
  const rows = last.listed && OFFENCE.has(last.field) ? ATTACK_ROWS.exec(beforeNextTitle)?.[0] : undefined;
  const tail = rows ?? lastValue(room, isBracketed);
  if (!next || next.listed || last.value + tail.trimEnd().length < next.start - 2) return tail;
  const lead = tail.replace(/\([^()]*\)\W{0,4}$/, "").trimEnd();
  const stop = Math.max(lead.lastIndexOf(";"), lead.lastIndexOf("\n"));
  const cut = stop > 0 && stop < lead.length - 1 ? stop : lead.search(/(?<=[\d,')])\s\D+$/);
  return cut > 0 ? tail.slice(0, cut) : tail;
}

function readValues(text: string, marks: Mark[], tail: string): Values {
  const values = new Map<Field, string>();
  // "AC - 3" is negative, unless the other labels have dashes too.
  const hasDashes = marks.some(({ value }) => text[value - 1] === "-");
  for (const [index, mark] of marks.entries()) {
    const next = marks[index + 1];
    const room = (next ? text.slice(mark.value, next.start) : tail).replace(/^ - /, hasDashes ? "" : "-");
    const isList = next && mark.listed && next.listed && marks.every(({ listed }) => listed);
    const hasRows = OFFENCE.has(mark.field) && mark.colon && mark.listed;
    const own = (hasRows && attackRows(mark.label, room)) || (isList ? listedValue(room, mark) : room);
    const value = own.replace(OTHER_MATTER, "").replace(NEXT_ATTACK, ", ").trimEnd();
    const earlier = values.get(mark.field);
    if (!earlier) values.set(mark.field, value);
    else if (mark.field === "attacks") values.set(mark.field, `${earlier} and/or ${value}`);
    else if (mark.field === "special") values.set(mark.field, bothSpecials(earlier, value));
  }
  return values;
}

/** In a table, Special Attacks and Special Defenses are joined column by column. */
function bothSpecials(...rows: [string, string]): string {
  const cells = rows.map((row) => (rows.every((each) => each.includes(CELL)) ? row.split(CELL) : [row]));
  return zip(...cells)
    .map((pair) => compact(pair).join("; "))
    .join(CELL);
}

/** Where labels have colons, a line without one can only be a wrapped value. Attacks are long, and often wrap. */
function listedValue(room: string, mark: Mark): string {
  return mark.colon || OFFENCE.has(mark.field)
    ? room.replace(/(?:\n[\p{L} ./%-]{2,30}\d{0,2}[:\t]|(?<=[^\s,])\n\n)[^]*/u, "")
    : wrappedLines(room);
}

/** Warns of dice on a line of their own in a list with no colons: they may belong to an unknown field. */
function wrapNotes(marks: Mark[], values: Values): Note[] {
  const bare = marks.filter((mark) => OFFENCE.has(mark.field) && mark.listed && !mark.colon);
  const hasDice = (value = ""): boolean => /d\d/i.test(value.slice(wrappedLines(value).length));
  return bare.some(({ field }) => hasDice(values.get(field))) ? [note("wrapped", {}, "attacks")] : [];
}
