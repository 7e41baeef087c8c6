import { takeRightWhile, takeWhile, zipWith } from "es-toolkit";
import { LONGEST_VALUE } from "./extent.ts";
import { isLabel } from "./labels.ts";
import { CELL } from "./plain-text.ts";

/** The most lines that one row of a table takes. */
const DEEPEST_ROW = 10;
const MOST_ROWS = 30;

/** Puts each row of a table on one line, where a cell holds a line break or has run on to the lines below. */
export function joinWrappedCells(text: string): string {
  const lines = text.split("\n");
  const rows: string[][] = [];
  for (let at = 0; at < lines.length; at++) {
    const above = rows.at(-1) ?? [];
    const isInTable = above.length > 1 || lines[at]?.includes(CELL);
    const parts = isInTable ? brokenRow(lines.slice(at, at + DEEPEST_ROW), above.length) : lines.slice(at, at + 1);
    const cells = parts.join(" ").split(CELL);
    at += parts.length - 1;
    // A line with no label heads a new table when the label below it is the first one, or repeats an earlier one.
    const [next = ""] = lines[at + 1]?.split(CELL) ?? [];
    const table = takeRightWhile(rows.slice(-MOST_ROWS), (row) => (row[0] ? row.length > 1 : row.length < 2));
    const isHeading = above[0] && isLabel(next) && (!isLabel(above[0]) || table.some(([label]) => label === next));
    const hasRoom = above.every((cell) => cell.length < LONGEST_VALUE);
    const runsOn = !cells[0] && cells.length > 1 && above.length > 1 && hasRoom && !isHeading;
    rows.push(runsOn ? zipWith(rows.pop() ?? [], cells, join) : cells);
  }
  return rows.map((cells) => cells.join(CELL)).join("\n");
}

/** A browser copies a line break inside a cell as it is. These are the first lines that together fill a row exactly. */
function brokenRow([first = "", ...below]: string[], widthAbove: number): string[] {
  const widthBelow = Math.max(...takeWhile(below, Boolean).map((line) => line.split(CELL).length));
  const width = Math.max(first.split(CELL).length, widthAbove > 2 ? widthAbove : widthBelow);
  const isNote = !first || (!/\t|[,-]$/.test(first) && !/^[(\p{Ll}]/u.test(below[0] ?? ""));
  const parts = [first];
  const cells = (): number => parts.join("").split(CELL).length;
  for (const line of isNote || width < 3 ? [] : below) {
    const [start] = line.split(CELL);
    const endsCell = start === line && (/^\(.*\)$/.test(line) || /[/,]$/.test(parts.join("")));
    if (!start || isLabel(start) || (cells() >= width && !endsCell)) break;
    parts.push(line);
  }
  return cells() === width ? parts : [first];
}

/** "Ankylo-" and "saurus" are one word. */
function join(start = "", rest = ""): string {
  return /\p{L}-$/u.test(start) && /^\p{Ll}/u.test(rest) ? start.slice(0, -1) + rest : `${start} ${rest}`.trim();
}
