import type { Block } from "./blocks.ts";
import { fieldOf } from "./labels.ts";
import { note } from "./notes.ts";
import { CELL } from "./plain-text.ts";
import { isHeader, isRow, type Piece, rowBlock } from "./records.ts";
import { isPlainName, tidyTitle } from "./titles.ts";
import { CORE } from "./weight.ts";

interface Header {
  cells: string[];
  /** `CELL` separates its columns, and not only a space. */
  isRuled: boolean;
  /** The table's own title, which names the rows that have no name. */
  title?: string;
}

const WIDEST_ROW = 2000;
const PHRASE = /armou?r class|hit (?:dice|points)|no\.? of attacks|save as|\S+/gi;
const SPACED_CELL = /^\D+(?=\s-?\d)(?<!-)|\S+(?:\s[[(][^\])]*[\])])?/g;

/** Cuts a text into the monsters of each table that has one a row, and the text between them. */
export function splitRowTables(text: string): Piece[] {
  const pieces: Piece[] = [];
  let header: Header | undefined;
  let [kind, from] = ["", 0];
  const lines = text.split("\n");
  for (const [at, line] of lines.entries()) {
    if (!line || line.length > WIDEST_ROW) continue;
    const found = readHeader(withUpperHalf(line, lines[at - 1]), lines[at - 1] || lines[at - 2]);
    if (found) [header, lines[at]] = [found, ""];
    if (found || !header) continue;
    const cells = header.isRuled ? line.split(CELL) : (line.match(SPACED_CELL) ?? []);
    const [name = "", ...values] = cells;
    const field = fieldOf(name);
    // A full row may be that of a monster called "Fly".
    const isLabelled = field && (CORE.has(field) || cells.length !== header.cells.length);
    const ragged = note("raggedRow", { text: cells.join(" ").trim() });
    if (!isRow(cells) || isLabelled || /^total/i.test(line)) {
      if (!field && header.isRuled && /\dd\d/.test(values.join())) pieces.push(ragged);
      // A sub-heading, a cross-reference or the remains of a row do not end a table that goes on below.
      if (isLabelled || [line, lines[at + 1] ?? ""].every((each) => each.split(CELL).length < 3)) header = undefined;
      continue;
    }
    // "(Flying)" under "Squirrel" is a kind of squirrel.
    if (!name.startsWith("(")) kind = name;
    const row = [name === kind ? name : `${kind} ${name}`.trim(), ...values];
    pieces.push(
      `${lines.slice(from, at).join("\n")}\n`,
      fits(row, header) ? namedRow(row, header, lines[at - 1], lines[at + 1]) : ragged,
    );
    [from, lines[at]] = [at + 1, ""];
  }
  return [...pieces, lines.slice(from).join("\n")];
}

/** A line of words `above` or `below` a row is a section's heading or half of the row's name, so that name is marked. */
function namedRow(row: string[], { cells, title }: Header, above = "", below = ""): Block {
  // The column of names often has no heading.
  const block = rowBlock(row.length > cells.length ? ["Name", ...cells] : cells, row);
  const numbered = title && !fieldOf(cells[0] ?? "") ? `${title}, ${cells[0]} ${row[0]}` : "";
  const name = tidyTitle(block.name ?? numbered);
  block.values.delete("name");
  const doubtful = above !== "" || isPlainName(below.trim()) || !isPlainName(name) || !block.name;
  return { ...block, name, doubtful, around: { ...block.around, above: `${above}\n${block.name ?? ""}` } };
}

/** A heading may take two lines: "No. of" over "Attacks". */
function withUpperHalf(line: string, above = ""): string {
  if (!above.startsWith(CELL)) return line;
  const upper = above.split(CELL);
  const whole = (cell: string, at: number): string => (fieldOf(`${upper[at]} ${cell}`) ? `${upper[at]} ${cell}` : cell);
  return line.split(CELL).map(whole).join(CELL);
}

function readHeader(line: string, above = ""): Header | undefined {
  if (!/\b(?:a?ac|armou?r)\b/i.test(line)) return undefined;
  const isRuled = line.includes(CELL);
  const cells = isRuled ? line.split(CELL) : (line.match(PHRASE) ?? []);
  const isProse = !isRuled && cells.filter(fieldOf).length * 1.5 < cells.length;
  const title = /^(?:# )?([^\t.:]{3,50})$/.exec(above)?.[1];
  return !isProse && isHeader(cells) ? { cells, isRuled, title } : undefined;
}

/** A ruled row may have lost empty cells at its end, or have a name under no heading. Its numbers must still line up. */
function fits(row: string[], { cells, isRuled }: Header): boolean {
  if (!isRuled || row.length === cells.length) return row.length === cells.length;
  const fields = cells.map((cell) => fieldOf(cell) ?? "");
  if (row.length > cells.length) return row.length === cells.length + 1 && !["", "name"].includes(fields[0] ?? "");
  return row.every((cell, at) => !/^(?:ac|hd|hp|morale)$/.test(fields[at] ?? "") || /^(?:-?\d+(?!d)|-?$)/.test(cell));
}
