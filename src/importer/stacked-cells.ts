import { fieldOf, isLabel } from "./labels.ts";
import { CELL } from "./plain-text.ts";

const FEWEST_ROWS = 4;
const MOST_COLUMNS = 10;
const LONGEST_CELL = 100;
const MOST_ROWS = 30;
const CORE_VALUE = /^(?:-?\d{1,2}(?![\d'"]| ?ft)|by |see |var|n\/a|\d+ ?h)/i;

/** Rebuilds a PDF table that was pasted one cell to a line: row by row, or all its labels and then all its values. */
export function unstackCells(text: string): string {
  const lines = text.split("\n");
  const done: string[] = [];
  for (let at = 0; at < lines.length;) {
    const line = lines[at] ?? "";
    // Where the labels have colons, a cell that says "Special" is no label.
    const isBare = (text: string): boolean => isBareLabel(text) && text.endsWith(":") === line.endsWith(":");
    const opens = isBare(line) && !isBare(lines[at - 1] || (lines[at - 2] ?? ""));
    const table = opens
      ? (byColumn(lines, at, isBare) ?? byKind(lines, at) ?? byRow(lines, at, isBare, done))
      : undefined;
    done.push(...(table?.rows ?? [line]));
    at = table?.end ?? at + 1;
  }
  return done.join("\n");
}

interface Table {
  rows: string[];
  /** The first line after it. */
  end: number;
}

type Test = (line: string) => boolean;

function isBareLabel(line: string): boolean {
  return isLabel(line) && !/:.|\t/.test(line);
}

/** The indexes of up to `most` consecutive lines from `start` that pass `fits`, skipping blank ones. */
function run(lines: string[], start: number, most: number, fits: Test): number[] {
  const places: number[] = [];
  for (let at = start; at < lines.length && places.length < most; at++) {
    const line = lines[at] ?? "";
    if (line && !fits(line)) break;
    if (line) places.push(at);
  }
  return places;
}

function after(places: number[]): number {
  return (places.at(-1) ?? 0) + 1;
}

/** Labels, then as many values. A wrapped value would shift the rest, so reject a bad AC or HD, or a spare value. */
function byColumn(lines: string[], start: number, isBare: Test): Table | undefined {
  const labels = run(lines, start, MOST_ROWS, isBare);
  if (labels.length < FEWEST_ROWS) return undefined;
  const values = run(lines, after(labels), labels.length, (line) => !line.endsWith(":"));
  const rows = labels.map((at, row) => [lines[at] ?? "", lines[values[row] ?? -1] ?? ""] as const);
  const core = rows.filter(([label]) => isCore(label));
  const isEven = values.length === labels.length && !/^\d.{0,20}$/.test(lines[after(values)] ?? "");
  return isEven && core.length === 2 && core.every(([, value]) => CORE_VALUE.test(value))
    ? { rows: rows.map((row) => row.join(CELL)), end: after(values) }
    : undefined;
}

function isCore(label: string): boolean {
  return ["ac", "hd"].includes(fieldOf(label) ?? "");
}

/** Under each label, a line for each kind of the monster: "Black: 7", "Brown: 6". */
function byKind(lines: string[], start: number): Table | undefined {
  const isKind = (line: string): boolean => /^[^:\t]{2,30}: ./.test(line) && !fieldOf(line.split(":")[0] ?? "");
  const kindsUnder = (at: number): string[][] =>
    run(lines, at + 1, MOST_COLUMNS, isKind).map((place) => lines[place]?.split(/: (.*)/, 2) ?? []);
  if (kindsUnder(start).length < 2) return undefined;
  const places = run(lines, start, MOST_ROWS * MOST_COLUMNS, isLabel);
  const labels = places.filter((at) => !isKind(lines[at] ?? ""));
  const [names = [], others = []] = labels
    .filter((at) => isCore(lines[at] ?? ""))
    .map((at) => kindsUnder(at).map(([name]) => name));
  if (names.length < 2 || names.join() !== others.join() || kindsUnder(start)[0]?.[0] !== names[0]) return undefined;
  const rows = labels.map((at) => {
    const cells = names.map((name) => kindsUnder(at).find(([kind]) => kind === name)?.[1] ?? "");
    return [lines[at], ...cells].join(CELL).trimEnd();
  });
  return { rows: [["", ...names].join(CELL), ...rows], end: after(places) };
}

/** Each label, then one cell for each monster. The monsters' names are the last lines of `above`, and are removed. */
function byRow(lines: string[], start: number, isBare: Test, above: string[]): Table | undefined {
  const isCell = (line: string): boolean => line.length < LONGEST_CELL && !isBare(line);
  const rows: string[][] = [];
  let [at, last] = [start, start];
  while (isBare(lines[at] ?? "") && rows.length < MOST_ROWS && !rows.some(([label]) => label === lines[at])) {
    const cells = run(lines, at + 1, 3 * MOST_COLUMNS, isCell);
    rows.push([at, ...cells].map((place) => lines[place] ?? ""));
    last = at;
    at = run(lines, after([at, ...cells]), 1, () => true)[0] ?? lines.length;
  }
  const [armour, bulk] = rows.filter(([label = ""]) => isCore(label)).map((row) => row.slice(1));
  const columns = armour?.length ?? 0;
  if (columns < 2 || columns !== bulk?.length || !bulk.every((cell) => CORE_VALUE.test(cell))) return undefined;
  if ((rows[0]?.length ?? 0) > columns + 1) return undefined;
  // Prose may follow the last label's cells, so that row takes only one cell for each column.
  const whole = rows
    .slice(0, -1)
    .map(([label, ...cells]) => label + CELL + cells.join(cells.length === columns ? CELL : " "));
  const tail = rows.at(-1)?.slice(0, columns + 1) ?? [];
  while (above.at(-1) === "") above.pop();
  const names = above.slice(-columns);
  const header = names.every((name) => name && isCell(name)) ? [["", ...above.splice(-columns)].join(CELL)] : [];
  return { rows: [...header, ...whole, tail.join(CELL)], end: after(run(lines, last, tail.length, () => true)) };
}
