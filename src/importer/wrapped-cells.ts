import { isLabel } from "./labels.ts";
import { CELL } from "./plain-text.ts";

/** The most lines that one row of a table takes. */
const DEEPEST_ROW = 8;

/** Puts each row of a table on one line, where a cell has run on to the lines below. */
export function joinWrappedCells(text: string): string {
  const lines = text.split("\n").map((line) => line.split(CELL));
  const rows: string[][] = [];
  /** The labelled rows of the table so far. */
  let table = new Map<string, number>();
  let depth = 0;
  /** The column in which the line before ended. */
  let column = 0;
  for (const [at, cells] of lines.entries()) {
    const above = rows.at(-1) ?? [];
    const mayRunOn = above.length > 1 && ++depth < DEEPEST_ROW;
    const next = mayRunOn ? lines.slice(at + 1, at + DEEPEST_ROW).find(isLabelled) : undefined;
    // A line with no label heads a new table when the labels below it are the first ones, or repeat earlier ones.
    const isHeading = above[0] && next && (!isLabelled(above) || table.has(next[0] ?? ""));
    const width = next && Math.max(next.length, ...table.values());
    const more = mayRunOn && !isHeading ? runOn(above, cells, column, width) : undefined;
    column = (more ?? cells).length - 1;
    if (more) {
      rows[rows.length - 1] = joinColumns(above, more);
      continue;
    }
    rows.push(cells);
    depth = 0;
    if (isLabelled(cells) && table.size < 50) table.set(cells[0] ?? "", cells.length);
    else if (cells.join("")) table = new Map();
  }
  return rows.map((cells) => cells.join(CELL)).join("\n");
}

function isLabelled(cells: string[]): boolean {
  return cells.length > 1 && isLabel(cells[0] ?? "");
}

/** A line's cells in the columns that they continue, if it is part of the row. `width` is 0 if no rows follow. */
function runOn(row: string[], line: string[], column: number, width = 0): string[] | undefined {
  const [first = ""] = line;
  if (!first) return line.length > 1 ? line : undefined;
  if (isLabel(first) || (row[0] && !isLabelled(row))) return undefined;
  // A browser copies a line break inside a cell as it is, so the row goes on at the start of the next line.
  const fits = line.length > 1 ? column + line.length <= width : column + 1 === width;
  if (width > 2 && fits && /^[\d(\p{Ll}]/u.test(first)) return [...row.slice(0, column).fill(""), ...line];
  // Where spaces drew the columns, the empty cell under the label is lost.
  return row[0] && row.length > 2 && line.length === row.length - 1 ? ["", ...line] : undefined;
}

function joinColumns(row: string[], line: string[]): string[] {
  return (row.length > line.length ? row : line).map((_, column) => join(row[column], line[column]));
}

/** "Ankylo-" and "saurus" are one word. */
function join(start = "", rest = ""): string {
  return /\p{L}-$/u.test(start) && /^\p{Ll}/u.test(rest) ? start.slice(0, -1) + rest : `${start} ${rest}`.trim();
}
