import { LONGEST_VALUE, sentenceEnds, strayCloser, strayOpener, wrappedLines } from "./extent.ts";
import type { Field } from "./labels.ts";
import type { Mark } from "./marks.ts";
import { HEADING } from "./plain-text.ts";
import { ARMOUR, BULK, FIGHTING, has, hasCore } from "./weight.ts";

const UNKNOWN_FIELD = /^[\p{L} ./%-]{2,30}[:\t]\s*\S/u;
const LONGEST_ASIDE = 200;
const UNDER_TITLE = /\n(?:\t[^\n:]+|[\p{L}#(][^\n:\t]{1,60}(?<![.!?]))\n+$/u;
const FEWEST_LISTS = 10;
const MOST_MARKS = 60;

/** Groups labels that lie close together. A new group starts after prose, or where a field repeats. */
export function groupMarks(text: string, marks: Mark[]): Mark[][] {
  const groups: Mark[][] = [];
  const opener = usualOpener(text, marks);
  let group: Mark[] = [];
  const begin = (first: Mark[]): void => void groups.push((group = first));
  for (const [index, mark] of marks.entries()) {
    const last = group.at(-1);
    if (!last || mark.start - last.value > LONGEST_VALUE || group.length >= MOST_MARKS) {
      begin([mark]);
      continue;
    }
    const gap = text.slice(last.value, mark.start);
    if (mark.field === opener && mark.listed && !hasCore(group) && last.field !== "name" && /\S\n+.+\n/.test(gap)) {
      begin([mark]);
      continue;
    }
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

/** The field that starts each block, if one nearly always follows a title. A book lays all of its blocks out alike. */
function usualOpener(text: string, marks: Mark[]): Field | undefined {
  const rows = marks.filter(({ listed, colon }) => listed && colon);
  const titled = rows.filter(({ start }) => UNDER_TITLE.test(text.slice(Math.max(0, start - 200), start)));
  const count = (among: Mark[], wanted: Field): number => among.filter(({ field }) => field === wanted).length;
  const lists = count(rows, "ac");
  const openers = [...new Set(titled.map(({ field }) => field))].filter(
    (field) => count(titled, field) > 0.7 * Math.max(lists, count(rows, field)),
  );
  return lists >= FEWEST_LISTS && openers.length === 1 ? openers[0] : undefined;
}

/** "Special: allies gain morale 12", or "Chiefs have hp 15" under a list, is about some other creature. */
function isRemark(gap: string, last: Mark, { field, colon, afterWord }: Mark): boolean {
  if (colon || !afterWord || !last.colon || (field !== "hp" && field !== "morale")) return false;
  return last.field === "special" || (last.listed && gap.includes("\n"));
}

/** If the first of `ahead` is in a bracket opened in the gap, as in "HD 2 (9hp)", all of the marks in that bracket. */
function bracketed(text: string, gap: string, ahead: Mark[]): Mark[] | undefined {
  const [mark] = ahead;
  if (!mark || strayOpener(gap) < 0 || (mark.listed && mark.colon)) return undefined;
  const closer = strayCloser(text.slice(mark.start, mark.start + LONGEST_ASIDE));
  if (closer >= 0) return ahead.filter(({ start }) => start < mark.start + closer);
  return /[([]\s?$/.test(gap) ? ahead : undefined;
}

/** Whether a closing bracket ends the block. One with a new field straight after it is taken as a typo. */
function closesBlock(gap: string, group: Mark[], mark: Mark): boolean {
  const closer = strayCloser(gap);
  return closer >= 0 && (!/^.[;,] $/.test(gap.slice(closer)) || group.some(({ field }) => field === mark.field));
}

function isBroken(gap: string, group: Mark[], mark: Mark): boolean {
  if (gap.includes(`\n${HEADING}`) || (closesBlock(gap, group, mark) && hasCore(group) && !mark.listed)) return true;
  const isList = Boolean(mark.listed && group.at(-1)?.listed);
  const isSpaced = isList && gap.endsWith("\n\n");
  // Some lists have a blank line after every line, a wrapped one included.
  const [, ...paragraphs] = (isSpaced ? gap.replace(/(?<=,)\n\n|\n\n(?=\()/g, " ") : gap).trim().split("\n\n");
  // In such a list, a short paragraph is an unknown field or a page footer.
  const allowsShort = isSpaced && (!mark.colon || (hasCore(group) && !hasCore([mark])));
  if (!paragraphs.every((each) => UNKNOWN_FIELD.test(each) || (allowsShort && /^.{1,70}$/.test(each)))) return true;
  if (!hasCore(group) && !group.at(-1)?.colon && /\p{L}{4}[.!?]\n+$/u.test(gap)) return true;
  // A description may end with a line such as "Treasure: ...", right above the next monster's name.
  if (isList && group.length === 1 && group[0]?.field === "treasure" && /\S\n(?:\t.+|\p{Lu}[^\n:\t]*)\n$/u.test(gap))
    return true;
  // The tail of a long block, followed by the next block's name.
  if (!mark.listed && !hasCore(group) && /\n\p{L}[^\n;]*(?:\t|[:(] ?)$/u.test(gap.slice(-200))) return true;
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

/** Where to split a group: at a name or a blank line, since the next monster may start with fields that this lacks. */
function seam(text: string, group: Mark[], repeated: Mark): number {
  const marks = [...group, repeated];
  const earlier = group.findIndex(({ field }) => field === repeated.field);
  for (let index = group.length; index > earlier; index--) {
    if (holdsName(text.slice(marks[index - 1]?.value, marks[index]?.start))) return index;
  }
  return group.length;
}
