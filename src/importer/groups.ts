import { endsInBracket, LONGEST_VALUE, sentenceEnds, strayCloser, wrappedLines } from "./extent.ts";
import type { Mark } from "./marks.ts";
import { HEADING } from "./plain-text.ts";
import { ARMOUR, CORE, FIGHTING, has, hasCore } from "./weight.ts";

const UNKNOWN_FIELD = /^[\p{L} ./%-]{2,30}[:\t]\s*\S/u;
const LONGEST_ASIDE = 200;
const MOST_MARKS = 60;

/** Groups labels that lie close together. A new group starts after prose, or where a field repeats. */
export function groupMarks(text: string, marks: Mark[]): Mark[][] {
  const groups: Mark[][] = [];
  let group: Mark[] = [];
  const begin = (first: Mark[]): void => void groups.push((group = first));
  for (const [index, mark] of marks.entries()) {
    const last = group.at(-1);
    const isNear = last && mark.start - last.value <= LONGEST_VALUE && group.length < MOST_MARKS;
    const gap = isNear ? text.slice(last.value, mark.start) : "";
    if (!isNear) begin([mark]);
    else if (isRemark(gap, group, last, mark) || isInNote(text, gap, mark, marks[index + 1])) continue;
    else if (isBracketed(text, gap, mark)) {
      // A bracket is an aside, as in "HD 2 (9hp)", unless it holds a block of its own.
      const end = mark.start + strayCloser(`${text.slice(mark.start, mark.start + LONGEST_ASIDE)})`);
      const aside = marks.slice(index, index + 8).filter(({ start }) => start < end);
      if ((aside.length > 1 && has(aside, hasCore(group) ? ARMOUR : CORE)) || isBroken(gap, group, mark)) begin([mark]);
    } else if (mark.field === "name" || isBroken(gap, group, mark)) begin([mark]);
    else if (!group.some(({ field }) => field === mark.field)) group.push(mark);
    else if (startsAgain(gap, group, mark, marks[index + 1])) begin([...group.splice(seam(text, group, mark)), mark]);
    else if (mark.listed || mark.colon || !FIGHTING.has(mark.field)) group.push(mark);
  }
  return groups;
}

/** A label in a labelled name, or about another creature: "Special: allies gain morale 12", "Chiefs have hp 15". */
function isRemark(gap: string, group: Mark[], last: Mark, { field, colon, afterWord, start, value }: Mark): boolean {
  if (last.field === "name") return !gap.includes("\n") && (value === start || !/[,;\t]\s?$/.test(gap));
  if (colon || !afterWord || !last.colon || (field !== "hp" && field !== "morale") || !hasCore(group)) return false;
  return last.field === "special" || (last.listed && gap.includes("\n"));
}

/** The only label in a note under a block may be another creature's: "Pups: 2hp, do not fight." */
function isInNote(text: string, gap: string, { field, colon, start }: Mark, next: Mark | undefined): boolean {
  const isLast = !next || text.slice(start, next.start).includes("\n");
  return (field === "hp" || field === "morale") && !colon && isLast && /\n[\p{L} ]{2,30}: .*$/u.test(gap);
}

function isBracketed(text: string, gap: string, { start, listed, colon }: Mark): boolean {
  if (!endsInBracket(gap) || (listed && colon)) return false;
  return /[([]\s?$/.test(gap) || strayCloser(text.slice(start, start + LONGEST_ASIDE)) >= 0;
}

/** Whether the `gap` after a group's last label shows that the group has ended. */
function isBroken(gap: string, group: Mark[], mark: Mark): boolean {
  const isList = Boolean(mark.listed && group.at(-1)?.listed);
  // A closing bracket ends a block. One with a new field straight after it is taken as a typo.
  const closer = hasCore(group) && !mark.listed ? strayCloser(gap) : -1;
  if (gap.includes(`\n${HEADING}`) || (closer >= 0 && !/^.[;,] $/.test(gap.slice(closer)))) return true;
  // In a list with a blank line after every line, a short paragraph is an unknown field or a page footer.
  const allowsShort = isList && gap.endsWith("\n\n") && (!mark.colon || (hasCore(group) && !hasCore([mark])));
  const [, ...paragraphs] = gap.trim().split(/(?<!,)\n\n/);
  if (!paragraphs.every((each) => UNKNOWN_FIELD.test(each) || (allowsShort && /^.{1,70}$/.test(each)))) return true;
  if (!hasCore(group) && endsProse(gap, group, isList, mark)) return true;
  if (isList) return !mark.colon && sentenceEnds(gap).length > 1;
  if (gap.endsWith("\n\n") && !mark.colon && group.length > 1) return true;
  const [sentenceEnd] = sentenceEnds(gap);
  return gap.length > LONGEST_ASIDE || (sentenceEnd !== undefined && /\p{L}{2}/u.test(gap.slice(sentenceEnd)));
}

/** Labels with no AC or HD among them may end a description, above the next monster's name. */
function endsProse(gap: string, group: Mark[], isList: boolean, mark: Mark): boolean {
  if (!group.at(-1)?.colon && /\p{L}{4}[.!?]\n+$/u.test(gap)) return true;
  if (!isList) return (mark.listed ? /\n[^\n:\t]+\n$/ : /\n\p{L}[^\n;]*(?:\t|[:(] ?)$/u).test(gap);
  const isTail = group.every(({ field }) => field === "treasure" || field === "special");
  return (isTail ? /\S\n(?:\t.+|\p{Lu}[^\n:\t]*)\n$/u : /[.!?]\n[^\n:\t]+\n$/).test(gap);
}

/** Whether a field that the group already has belongs to the next monster, or is a remark such as "AC 7 if asleep". */
function startsAgain(gap: string, group: Mark[], mark: Mark, next: Mark | undefined): boolean {
  const opens = mark.field === group[0]?.field || (mark.field === "hp" && next !== undefined && hasCore([next]));
  if (!hasCore([mark])) return opens && (mark.listed || holdsName(gap)) && hasCore(group);
  if (mark.listed || holdsName(gap)) return true;
  return group.at(-1)?.field !== mark.field && next?.listed === false && (hasCore([next]) || !mark.afterWord);
}

function holdsName(gap: string): boolean {
  return /\p{L}|\n\n/u.test(gap.slice(wrappedLines(gap).length)) || /[.;]\s[^.;]{2,60}:\s$/.test(gap);
}

/** Where to split a group: at a name or a blank line, since the next monster may start with fields that this lacks. */
function seam(text: string, group: Mark[], repeated: Mark): number {
  const earlier = group.findIndex(({ field }) => field === repeated.field);
  const gaps = group.map(({ value }, at) => text.slice(value, (group[at + 1] ?? repeated).start));
  const after = (fits: (gap: string) => boolean): number =>
    gaps.findLastIndex((gap, at) => at >= earlier && fits(gap)) + 1;
  // Where every line has a blank one after it, only a name shows the place.
  return after((gap) => /\S\n\n.*\p{L}/u.test(gap)) || after(holdsName) || group.length;
}
