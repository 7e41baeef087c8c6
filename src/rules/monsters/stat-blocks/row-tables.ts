import { type Field, fieldOf } from "./labels.ts";
import { type Note, note } from "./notes.ts";
import { CELL, HEADING } from "./plain-text.ts";

interface Header {
  cells: string[];
  fields: (Field | undefined)[];
  /** What parts its columns: `CELL`, a semicolon, a comma, or only a space. */
  rule: string;
}

const WIDEST_ROW = 600;
const PHRASE = /armou?r class|hit (?:dice|points)|no\.? of attacks|save as|\S+/gi;

/** Rewrites each table that has one monster a row as blocks of "label: value" lines. */
export function unfoldRowTables(text: string): { text: string; problems: Note[] } {
  const problems: Note[] = [];
  let header: Header | undefined;
  const lines = text.split("\n").map((line, at, all) => {
    if (!line) return line;
    const found = line.length < WIDEST_ROW ? readHeader(line) : undefined;
    if (found) {
      header = found;
      return "";
    }
    if (!header) return line;
    const cells = line.length < WIDEST_ROW ? splitRow(line, header.rule) : [];
    if (cells.filter((cell) => /^[-[]?\d/.test(cell)).length < 2 || fieldOf(cells[0] ?? "") || /^total/i.test(line)) {
      // A sub-heading or a cross-reference does not end a table, if a whole row comes right after it.
      const below = header.rule === " " ? [] : splitRow(all[at + 1]?.slice(0, WIDEST_ROW) ?? "", header.rule);
      if (below.length !== header.cells.length || fieldOf(cells[0] ?? "")) header = undefined;
      return line;
    }
    // Empty cells at the end of a row are lost, so a short row is safe only where its columns are ruled.
    if (cells.length === header.cells.length || (header.rule === CELL && lineUp(cells, header)))
      return unfold(cells, header);
    problems.push(note("raggedRow", { text: line.replaceAll(CELL, " ").trim() }));
    return "";
  });
  return { text: lines.join("\n"), problems };
}

function readHeader(line: string): Header | undefined {
  if (/\d/.test(line.replace(/thac0|\bd\d+/gi, "")) || !/\b(?:a?ac|armou?r|s?hd|hit)\b/i.test(line)) return undefined;
  const rule = [CELL, ";", ","].find((sign) => line.includes(sign)) ?? " ";
  const cells = rule === " " ? (line.match(PHRASE) ?? []) : splitRow(line, rule);
  const fields = cells.map(fieldOf);
  const known = fields.filter(Boolean);
  const isStats = known.some((field) => field === "ac" || field === "ascending");
  const hasBulk = known.some((field) => field === "hd" || field === "shd" || field === "hp");
  return isStats && hasBulk && known.length * (rule === CELL ? 3 : 1.5) >= cells.length
    ? { cells, fields, rule }
    : undefined;
}

function splitRow(line: string, rule: string): string[] {
  if (rule === " ") return line.match(/^\D+(?=\s-?\d)(?<!-)|\S+(?:\s[[(][^\])]*[\])])?/g) ?? [];
  if (rule === CELL) return line.split(CELL);
  const cell = new RegExp(`(?<=^|${rule}) ?(?:"(.*?)"|([^${rule}]*))(?=${rule}|$)`, "g");
  return [...line.matchAll(cell)].map(([, quoted, bare = ""]) => quoted ?? bare.trim());
}

/** Whether a row of another length than its header still has a number under each numeric heading. */
function lineUp(cells: string[], { fields }: Header): boolean {
  const isNumeric = (field?: Field): boolean =>
    field === "ac" || field === "hd" || field === "hp" || field === "morale";
  if (cells.length === fields.length + 1 && fields[0] && fields[0] !== "name") return true;
  return (
    cells.length < fields.length &&
    cells.every((cell, at) => !isNumeric(fields[at]) || /^(?:-?\d+(?!d)|-?$)/.test(cell))
  );
}

function unfold(row: string[], header: Header): string {
  // The column of names often has no heading.
  const lead = row.length > header.cells.length ? row[0] : undefined;
  const cells = lead === undefined ? row : row.slice(1);
  const { fields } = header;
  const name = lead ?? cells[fields.indexOf("name")] ?? cells.find((cell, at) => !fields[at] && /\p{L}{2}/u.test(cell));
  const values = cells.flatMap((cell, at) =>
    cell && fields[at] && fields[at] !== "name" ? [`${header.cells[at]?.replace(/:$/, "")}: ${cell}`] : [],
  );
  return ["", ...(name ? [HEADING + name] : []), ...values, ""].join("\n");
}
