import { LONGEST_VALUE, sentenceEnds, strayCloser, strayOpener, wrappedLines } from "./extent.ts";
import type { Field } from "./labels.ts";
import type { Mark } from "./marks.ts";
import { HEADING } from "./plain-text.ts";

const ARMOUR = new Set<Field>(["ac", "ascending", "descending"]);
const BULK = new Set<Field>(["hd", "shd"]);
const FIGHTING = new Set<Field>([...ARMOUR, ...BULK, "hp", "shp", "threshold", "attacks", "damage", "move", "morale"]);
const UNKNOWN_FIELD = /^[\p{L} ./%-]{2,30}[:\t]\s*\S/u;
const LONGEST_ASIDE = 200;
const MOST_MARKS = 60;

/** Gathers labels that lie close together, starting afresh where prose intervenes or a field comes round again. */
export function groupMarks(text: string, marks: Mark[]): Mark[][] {
  const groups: Mark[][] = [];
  let group: Mark[] = [];
  const begin = (first: Mark[]): void => void groups.push((group = first));
  for (const [index, mark] of marks.entries()) {
    const last = group.at(-1);
    if (!last || mark.start - last.value > LONGEST_VALUE || group.length >= MOST_MARKS) {
      begin([mark]);
      continue;
    }
    const gap = text.slice(last.value, mark.start);
    // A labelled name may hold anything, up to the end of its line.
    if (last.field === "name" && !gap.includes("\n") && (mark.value === mark.start || !/[,;\t]\s?$/.test(gap)))
      continue;
    if (isRemark(gap, last, mark) && hasCore(group)) continue;
    const aside = bracketed(text, gap, marks.slice(index, index + 8));
    if (aside) {
      const isBlock = aside.length > 1 && (has(aside, ARMOUR) || (has(aside, BULK) && !hasCore(group)));
      if (isBlock || isBroken(gap, group, mark)) begin([mark]);
    } else if (mark.field === "name" || isBroken(gap, group, mark)) begin([mark]);
    else if (!group.some(({ field }) => field === mark.field)) group.push(mark);
    else if (startsAgain(gap, group, mark, marks[index + 1])) begin([...group.splice(seam(text, group, mark)), mark]);
    else if (mark.listed || mark.colon || !FIGHTING.has(mark.field)) group.push(mark);
  }
  return groups;
}

function has(marks: Mark[], fields: Set<Field>): boolean {
  return marks.some(({ field }) => fields.has(field));
}

function hasCore(marks: Mark[]): boolean {
  return has(marks, ARMOUR) || has(marks, BULK);
}

/** "Special: allies gain morale 12", or "Chiefs have hp 15" under a list, is about some other creature. */
function isRemark(gap: string, last: Mark, { field, colon, afterWord }: Mark): boolean {
  if (colon || !afterWord || !last.colon || (field !== "hp" && field !== "morale")) return false;
  return last.field === "special" || (last.listed && gap.includes("\n"));
}

/** The marks that share a bracket opened in the gap, as in "HD 2 (9hp)", if the first of `ahead` lies in one. */
function bracketed(text: string, gap: string, ahead: Mark[]): Mark[] | undefined {
  const [mark] = ahead;
  if (!mark || strayOpener(gap) < 0 || (mark.listed && mark.colon)) return undefined;
  const closer = strayCloser(text.slice(mark.start, mark.start + LONGEST_ASIDE));
  if (closer >= 0) return ahead.filter(({ start }) => start < mark.start + closer);
  return /[([]\s?$/.test(gap) ? ahead : undefined;
}

function isBroken(gap: string, group: Mark[], mark: Mark): boolean {
  if (gap.includes(`\n${HEADING}`) || (strayCloser(gap) >= 0 && hasCore(group) && !mark.listed)) return true;
  const isList = Boolean(mark.listed && group.at(-1)?.listed);
  const isSpaced = isList && gap.endsWith("\n\n");
  // Some lists have a blank line after every line, a wrapped one included.
  const [, ...paragraphs] = (isSpaced ? gap.replace(/(?<=,)\n\n|\n\n(?=\()/g, " ") : gap).trim().split("\n\n");
  // In one of those, a short paragraph is a field that we do not know, or the foot of a page.
  const allowsShort = isSpaced && (!mark.colon || (hasCore(group) && !hasCore([mark])));
  if (!paragraphs.every((each) => UNKNOWN_FIELD.test(each) || (allowsShort && /^.{1,70}$/.test(each)))) return true;
  if (!hasCore(group) && !group.at(-1)?.colon && /\p{L}{4}[.!?]\n+$/u.test(gap)) return true;
  if (isList && !hasCore(group) && /[.!?]\n[^\n:\t]+\n$/.test(gap)) return true;
  // A line of prose that happens to hold labels, then a name, then a list.
  if (mark.listed && !isList && !hasCore(group) && /\n[^\n:\t]+\n$/.test(gap)) return true;
  if (isList) return !mark.colon && sentenceEnds(gap).length > 1;
  if (gap.endsWith("\n\n") && !mark.colon && group.length > 1) return true;
  const [sentenceEnd] = sentenceEnds(gap);
  return gap.length > LONGEST_ASIDE || (sentenceEnd !== undefined && /\p{L}{2}/u.test(gap.slice(sentenceEnd)));
}

/** Whether a field that the group already has belongs to the next monster, or is a remark such as "AC 7 if asleep". */
function startsAgain(gap: string, group: Mark[], mark: Mark, next: Mark | undefined): boolean {
  const opens = mark.field === group[0]?.field || (mark.field === "hp" && next !== undefined && hasCore([next]));
  if (!hasCore([mark])) return opens && (mark.listed || holdsName(gap)) && hasCore(group);
  if (mark.listed || holdsName(gap)) return true;
  return (
    group.at(-1)?.field !== mark.field && next !== undefined && !next.listed && (hasCore([next]) || !mark.afterWord)
  );
}

function holdsName(gap: string): boolean {
  return /\p{L}|\n\n/u.test(gap.slice(wrappedLines(gap).length)) || /[.;]\s[^.;]{2,60}:\s$/.test(gap);
}

/** The next monster may have begun with fields that this one lacks: the cut goes where a name or a blank line lies. */
function seam(text: string, group: Mark[], repeated: Mark): number {
  const marks = [...group, repeated];
  const earlier = group.findIndex(({ field }) => field === repeated.field);
  for (let index = group.length; index > earlier; index--) {
    if (holdsName(text.slice(marks[index - 1]?.value, marks[index]?.start))) return index;
  }
  return group.length;
}

/** How sure it is that a group is a stat block, and not a sentence that mentions a statistic. */
export function weigh(text: string, group: Mark[]): "block" | "scrap" | "prose" {
  const numbered = group.filter(({ value }) =>
    /^\s*(?:[a-z]{1,2}\s?)?[-+[(<]?\s?\d/i.test(text.slice(value, value + 9)),
  );
  const fields = new Set(group.map(({ field }) => field)).size;
  const apart = group.filter(({ afterWord }) => !afterWord);
  if (!hasCore(numbered)) {
    if (hasCore(group) && fields >= 6 && numbered.length >= 2) return "block";
    return apart.length > 0 && (numbered.length > 0 || group.some(({ colon }) => colon)) ? "scrap" : "prose";
  }
  const hasBulk = group.some(({ field }) => BULK.has(field) || field === "hp" || field === "level");
  const labelled = apart.filter(({ field, start, value }) => FIGHTING.has(field) && value > start);
  if (has(group, ARMOUR) && hasBulk && (apart.length > 0 || fields >= 4)) return "block";
  const acts = group.some(({ field }) => ["attacks", "damage", "move", "morale", "shp"].includes(field));
  if ((labelled.length >= 2 && (acts || has(group, ARMOUR))) || (acts && fields >= 4 && apart.length >= 3))
    return "block";
  return apart.length > 0 || group[0]?.colon || fields > 1 || /^[A-Z]+$/.test(group[0]?.label ?? "")
    ? "scrap"
    : "prose";
}
