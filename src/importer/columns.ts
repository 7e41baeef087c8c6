import type { Block } from "./blocks.ts";
import { VARIETY, withFamily } from "./family.ts";
import type { Field } from "./labels.ts";
import { type Note, note, SUBJECT_OF } from "./notes.ts";
import { CELL } from "./plain-text.ts";
import { isRow } from "./records.ts";
import { isPlainName, tidyTitle } from "./titles.ts";

const MOST_COLUMNS = 20;
const DITTO = /^(?:-?\s?same\s?-?|ditto|")?$/i;
/** Not every monster has these. */
const OPTIONAL = new Set<Field>(["hp", "shd", "shp", "threshold", "special"]);

/** Patterns that find each cell when a PDF has left only single spaces between columns. */
const SHAPES: Partial<Record<Field, RegExp>> = {
  ac: /-?\d+(?:(?:\/|\sor\s|\sto\s)-?\d+|\s?[[(][^\])]*[\])])*/gi,
  hd: /\d+(?:(?:[-+/d]|\s(?:to|or|[-+])\s)\d+|\s?(?:hp|hd|hit points?)|\s?\([^)]*\))*/gi,
  hp: /\d+(?:,\s?\d+)*/g,
  morale: /(?:[a-z]+\s(?=\())?(?:\d+|\([^)]*\)|n\/a)(?:\s?\([^)]*\))?/gi,
};

/** Splits a table that has one monster per column. Any other block is returned as it is. */
export function splitColumns(block: Block): Block[] {
  const ruled = countColumns(block, (value) => filled(value.split(CELL)));
  const count = ruled > 1 ? ruled : countColumns(block, spacedCells);
  if (count < 2 || count > MOST_COLUMNS) {
    const isTable = /^\s*-?\d+(?:\s-?\d+)+(?:\s*$|\t)/.test(block.values.get("ac") ?? "");
    const notes = isTable ? [...block.notes, note("unparted", {}, "attacks")] : block.notes;
    const name = withFamily(block);
    return [{ ...block, notes, name, doubtful: block.doubtful || VARIETY.test(name ?? "") }];
  }
  const names = columnNames(block, count);
  // After a label's colon, a tab opens the first cell, unless the AC shares its label's.
  const hasLead = block.values.get("ac")?.startsWith(CELL);
  const rows = [...block.values].map(([field, printed]) => {
    const row = hasLead ? printed.replace(/^\t/, "") : printed;
    const sparse = sparseCells(row, field, count, ruled > 1);
    return { field, isSparse: !!sparse, cells: sparse ?? cellsOf(row, field, count, ruled > 1) };
  });
  return Array.from({ length: count }, (_, column) => {
    const values = new Map<Field, string>();
    const notes: Note[] = [];
    for (const { field, isSparse, cells } of rows) {
      const own = cells?.[column]?.trim() ?? "";
      if (OPTIONAL.has(field) && own === "-") continue;
      const shared = cells && !isSparse && DITTO.test(own) ? sharedCell(cells, column) : undefined;
      const subject = SUBJECT_OF[field];
      if (subject && !cells) notes.push(note("raggedColumns", {}, subject));
      if (subject && shared) notes.push(note("shared", {}, subject));
      if (shared ?? own) values.set(field, shared ?? own);
    }
    const numbered = `${block.name ?? ""} ${column + 1}`.trim();
    const name = names ? withFamily({ ...block, name: names[column] ?? null }, names) : numbered;
    const isOwn = isPlainName(name) && names?.filter((each) => each === name).length === 1;
    // Under the title "Elemental", "Staff" may be only the end of a name.
    const isPart = VARIETY.test(name ?? "") || (!!block.family && !name?.includes(" "));
    const doubtful = !block.header?.includes(CELL) || !isOwn || isPart;
    return { name, doubtful, values, notes, printed: block.printed, around: block.around };
  });
}

/** What a blank takes: the nearest value on its left, or else the row's first. */
function sharedCell(cells: string[], column: number): string | undefined {
  const hasValue = (cell: string): boolean => !DITTO.test(cell.trim());
  return cells.slice(0, column).findLast(hasValue) ?? cells.find(hasValue);
}

function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim());
}

/** Armour class and hit dice must agree on the number of columns, or one of them must agree with the header. */
function countColumns({ values, header = "" }: Block, split: (value: string, field: Field) => string[]): number {
  const rows = [split(values.get("ac") ?? "", "ac"), split(values.get("hd") ?? values.get("shd") ?? "", "hd")];
  const [armour = 1, bulk = 1] = rows.map((cells) => (isRow(cells) ? cells.length : 1));
  const most = Math.max(armour, bulk);
  const named = filled(header.replace(/^name\t/i, "").split(CELL));
  return armour === bulk || named.length === most ? most : 1;
}

function spacedCells(value: string, field: Field): string[] {
  const row = value.trim().replace(/\s+/g, " ");
  const shape = SHAPES[field];
  if (shape) return row.replace(shape, "").trim() ? [row] : (row.match(shape) ?? []);
  // A new cell starts at a number, unless it follows a joining word or sign such as "or" or "+". In the attacks row
  // only a count starts a cell, so the dice of "1 fist 4d10" do not.
  const masked = field === "attacks" ? row.replace(/(?<=[a-z]) (?=\d+d)/gi, "\u00a0") : row;
  return masked.split(/(?<![,/+&(x]|\b(?:or|and|to|plus)) (?=\d|none|nil|by weapon|see below)(?![^(]*\))/i);
}

/** The cells of a row whose blanks share nothing: one of THOLDs or of several specials, or that opens with a blank. */
function sparseCells(row: string, field: Field, count: number, isRuled: boolean): string[] | undefined {
  const cells = row.split(CELL);
  const isEach = field === "threshold" || (field === "special" && row.trim().includes(CELL));
  const hasGap = /^ ?-?\t/.test(row) || (isEach && isRuled);
  return OPTIONAL.has(field) && hasGap && cells.length <= count ? cells : undefined;
}

/** One cell for each column, empty where it shares its neighbour's; undefined if the row cannot be lined up. */
function cellsOf(row: string, field: Field, count: number, isRuled: boolean): string[] | undefined {
  const cells = row.split(CELL);
  const full = filled(cells);
  if (full.length === count) return full;
  const spaced = spacedCells(row, field);
  if ((!isRuled || field in SHAPES) && spaced.length === count) return spaced;
  if (isRuled && cells.length <= count && cells.length > full.length) return cells;
  return full.length === 1 && (isRuled || spaced.length === 1) ? full : undefined;
}

function columnNames({ header = "" }: Block, count: number): (string | null)[] | undefined {
  const cells = filled(header.split(CELL));
  const words = header.trim().split(/\s+/);
  // With only spaces between names, a word such as "Dire" or "Giant" belongs with the next.
  const endsName = (word: string, at: number): boolean =>
    !VARIETY.test(word) && !word.endsWith(",") && !words[at + 1]?.startsWith("(");
  const parted = words.map((word, at) => word + (endsName(word, at) ? CELL : " "));
  const phrases = filled(parted.join("").split(CELL));
  // The cell above the labels may be empty, or may hold a title.
  const ruled = header.startsWith(CELL) ? cells.slice(0, count) : cells.slice(-count);
  return (cells.length > 1 ? [ruled] : [words, phrases]).find((names) => names.length === count)?.map(tidyTitle);
}
