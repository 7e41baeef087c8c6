import { compact, isEqual, maxBy, unzip } from "es-toolkit";
import { htmlToText } from "./html.ts";
import { fieldOf, respelt } from "./labels.ts";
import { latexToText } from "./latex.ts";

/** Starts a line that the paste marked as a heading. */
export const HEADING = "# ";

/** Separates the cells of a table, whether the paste used pipes, tabs or runs of spaces. */
export const CELL = "\t";

/** In a table with a rule under every row, the lines between two rules are one row. */
const GRID_ROW = /(?<=[-=]\+\n)(?:\|.*\n){2,6}(?=\+[-=:].*\n\|.*\n(?:\|.*\n){0,5}\+)/g;

/** Lines with wide gaps in them or before them, and each cell of one. */
const SPACED_TABLE = /^(?:(?=.{0,200}\S {2}| {4})[^|\t\n]{1,200}(?:\n|$)){2,}/gm;
const SPACED_CELL = /\S+(?: \S+)*/g;

const LINE_BREAK = /\r\n?|[\f\v\u0085\u2028\u2029]/g;
const FRONT_MATTER_TITLE = /^title: "?(.+?)"?$/gm;

/** Each pattern, and what takes its place. */
const REPAIRS: [RegExp, string][] = [
  // A blank line in mid-sentence.
  [/(?<=,\n)\n(?=.*\d)|(?<=\n)\n(?=\(.{1,30}\)$)/gm, ""],
  // A label that a PDF hyphenated at the margin.
  [
    /\b(ar|mor?|dam|at|move|align|thresh|su|spe|sav) ?-\n+(?=(?:mou?r|r?ale|age|tacks?|ment|old|per|cial|ing)\b)/gi,
    "$1",
  ],
  // A label whose line break was lost: "Cave NewtHit Dice: 3".
  [/(?<=[a-z\d])(?=(?:hit dice|armou?r class|damage|movement|morale|saving throw|alignment)[:\d])/gi, "\n"],
  // Two labels, then their two values: "HD/hp: 10 / 60".
  [/(?<!\/ ?)\b(ac|s?hd|hit dice|level) ?\/ ?(s?h[dp]|hit points):?\s?([^/,;\n]{1,9}?) ?\/ ?(?=\d)/gi, "$1: $3; $2: "],
  // A value that several columns share, between dashes: "Armor Class: - 15 -".
  [/(?<=: |\t)- ([^\t\n]{1,80}) -(?=\t|$)/gm, "$1"],
  // German dice: "2W6", "(W6)". Elsewhere a lone "W12" is a save against wands.
  [/(?<=\b\d{1,3}|\(|\b(?:d|dmg|damage):? )w(?=\d)/gi, "d"],
  // Attacks on numbered lines: "Attack 1: claw (1d4)". It looks back last, so as not to do so at every character.
  [/\nattack \d:(?<=(?=.*d\d)^attack \d:.*\n.*)/gim, ","],
  [/^attack 1(?=:.*d\d)/gim, "Attacks"],
  // A row of dots between a label and its value.
  [/(?<=\p{L}):? ?\.{4,} ?/gu, ": "],
  [/\n{3,}|\s{60,}/g, "\n\n"],
];

/** Blocks that stand side by side repeat each label along its line. Without the repeats, they are a table. */
const LABELLED_LINE = /^([\p{L} .#]{2,20}:).*/gmu;

/** "D2-7" is a label and a range, where "D4-1" is a die less a point. */
const JOINED_RANGE = /\bd(?=(\d+)-(\d+)(?:\b|x))/gi;

/** Normalizes a paste: no markup, plain punctuation, `HEADING` before headings and `CELL` between cells. */
export function plainText(pasted: string): string {
  const lines = plainCharacters(latexToText(htmlToText(pasted.replace(LINE_BREAK, "\n"))))
    .replace(GRID_ROW, joinCells)
    .replace(SPACED_TABLE, withBlankCells)
    .replace(FRONT_MATTER_TITLE, `${HEADING}$1`)
    .split("\n")
    .filter((line) => !isTableRule(line))
    .map((line) => plainCells(withoutMarkdown(line)));
  return REPAIRS.reduce((text, [pattern, repair]) => text.replace(pattern, repair), singleSpaced(lines.join("\n")))
    .replace(JOINED_RANGE, (letter, least, most) => (Number(most) > Number(least) ? "Dmg " : letter))
    .replace(/^\p{L}[\p{L} ./]{3,20}(?=:\s\S)/gmu, respelt)
    .replace(LABELLED_LINE, withoutRepeats);
}

function withoutRepeats(line: string, label: string): string {
  const [, ...values] = line.split(label);
  const isSpaced = fieldOf(label) && values.length > 1 && !/[:\t]/.test(values.join());
  return isSpaced ? `${label} ${values.map((value) => value.trim()).join(CELL)}` : line.replaceAll(CELL + label, CELL);
}

/** Removes the blank line that some programs put after every line. It is detected by blank lines in mid-sentence. */
function singleSpaced(text: string): string {
  const share = (pattern: RegExp): number => (text.match(pattern)?.length ?? 0) / (text.match(/^./gm)?.length ?? 1);
  const isWrapped = share(/^.{120}/gm) < 0.05 && share(/,\n\n(?!\n)|\p{Ll}\n\n\p{Ll}/gu) > 0.1;
  const isDouble = isWrapped && !/.\n./.test(text) && (/\p{Lu}/u.test(text) || share(/,$/gm) > 0.05);
  return isDouble ? text.replaceAll("\n\n", "\n") : text;
}

function joinCells(lines: string): string {
  const columns = unzip(lines.match(/.+/g)?.map((line) => line.split("|")) ?? []);
  // A second label in the first column means that the table has rules only round its edge.
  return /:.*:/.test(columns[1]?.join() ?? "") ? lines : `${columns.map((cells) => cells.join(" ")).join("|")}\n`;
}

/** Where spaces draw a table, a row keeps its blanks if each cell starts or ends under one of the fullest row's. */
function withBlankCells(table: string): string {
  const rows = table.split("\n").map((line) => ({ line, cells: [...line.matchAll(SPACED_CELL)] }));
  const columns = maxBy(rows, ({ cells }) => cells.length)?.cells ?? [];
  const end = (cell: RegExpExecArray): number => cell.index + cell[0].length;
  const ruled = rows.map(({ line, cells }) => {
    const row = columns.map((column) => cells.find((cell) => cell.index === column.index || end(cell) === end(column)));
    const isAligned = columns.length > 2 && isEqual(compact(row), cells);
    return isAligned ? row.map((cell) => cell?.[0]).join(CELL) : line;
  });
  return ruled.join("\n");
}

function plainCharacters(text: string): string {
  return text
    .replace(/(\d)(?=[¼½¾])/g, "$1 ")
    .replace(/[´`]{3,}[a-z]*|(?<!\d)'{3}/g, "")
    .replace(/(?<=\d)[´`](?![a-z])/g, "'")
    .normalize("NFKC")
    .replace(/[\p{Cf}†‡`]/gu, "")
    .replace(/[‘’‚′ʼ]/g, "'")
    .replace(/[“”„]|''/g, '"')
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[⁄∕]/g, "/")
    .replace(/[×✕]|(?<=d\d{1,3})\*(?=\d)/g, "x")
    .replace(/(?<=\S) [•·] /g, ", ")
    .replace(/\b[li](?=d\d)|(?<=d\d+[-+])l\b/gi, "1")
    .replace(/[│┃║]/g, "|");
}

function isTableRule(line: string): boolean {
  return /^[-=+|:>\s\u2500-\u257f]+$/.test(line) && /[-=\u2500]/.test(line) && /[|+\u2500]|- +-/.test(line);
}

function withoutMarkdown(line: string): string {
  if (/^[-=*_~@\s]+$/.test(line)) return "";
  return line
    .replace(/\\(?=[^\w\s]|_|$)/g, "")
    .replace(/!\[[^[\]]{0,200}\]\([^()]{0,500}\)/g, "")
    .replace(/\[([^[\]]{1,200})\]\((?=[^()\s\d][^()\s]{0,500}[./#]|#)[^()\s]{1,500}\)/gi, "$1")
    .replace(/\[\/?[biu]\]/gi, "")
    .replace(/\[\[(?:[^[\]|]{0,200}\||(?:[\p{L} -]{1,40}\/){1,9})?([^[\]]{1,200})\]\]/gu, "$1")
    .replace(/(?:\[\])?\{(?:[#.]|\w+=)[^{}]{0,200}\}/g, "")
    .replace(/^ {0,8}(?:> ?){0,4}(?:[-*+•▶►▪●] +(?![\d\s]))?/, (lead) => (lead.trim() ? "" : lead))
    .replace(/^ {0,3}#{1,6} +(?!(?:of |at+k?s?\b|attacks|app(?:earing)?\b|enc(?:ountered)?\b))/i, HEADING)
    .replace(/(?<=[\p{L}\d])[*_]+(?=[\p{L}\d])/gu, " ")
    .replace(/ [*_]+(?= )|[*_]+/g, "")
    .replace(/(?<!-)-{2,}/g, "-");
}

function plainCells(line: string): string {
  const text = line.trim();
  const isRuled = /[|\t]/.test(line);
  // Spaces draw columns with one wide gap, or several double spaces. One double space is taken as a typo.
  const isAligned = /   |[^.!?]  .*[^.!?]  /.test(text);
  const cells = isRuled ? line.replace(/^\s*\|/, "").split(/[|\t]/) : isAligned ? text.split(/ {2,}/) : [text];
  return cells
    .map((cell) => cell.trim().replace(/ +/g, " "))
    .map((cell) => (isRuled ? cell.replace(/^"([^"]*)"$/, "$1") : cell))
    .join(CELL)
    .trimEnd();
}
