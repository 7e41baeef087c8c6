import { dsvFormat } from "d3-dsv";
import { attempt, range, uniq } from "es-toolkit";
import { parseDocument } from "yaml";
import { foldAttackLists } from "./attack-lists.ts";
import { note } from "./notes.ts";
import { CELL } from "./plain-text.ts";
import { isHeader, isRow, type Piece, recordsIn, rowBlock } from "./records.ts";

const JSON_START = /\{\s*(?:\/\/.*\n\s*)*(?:["“'][^\n:]{1,80}|\w+(?=: ?["'\d])|name):/gi;
const JSON_COMMENT = /("[^"\\\n]*(?:\\.[^"\\\n]*)*")|(?<!\w:)\/\/.*|\/\*[^*]*\*\//g;
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g;

/** Lines of `key: value`, with what is nested under them. A `name` after a blank line starts the next monster. */
const KEY_LINES =
  /^(?:- )?["_\p{L}][^\n:]{0,60}:(?: .*)?$(?:(?!\n\n(?:name|title):)\n+(?:[ \t]+.*|- .*|# \p{Ll}.*|["_\p{L}][^\n:]{0,60}:(?: .*)?$))*/gmu;
/** What tells YAML from a printed list of fields: a quoted value, nesting, or a programmer's key. */
const YAML_SIGN = /: ".*",?$|:(?: [|>]-?)?\n[ -]|^(?:- )?(?:name|title|[a-z]+[_A-Z]\w+):/m;

/** The most rows of a table that has a monster in each column. */
const MOST_LABELS = 100;

/** Cuts a paste into the monsters that it holds as JSON, CSV or YAML, and then those that `splitText` finds in the rest. */
export function splitPaste(pasted: string, splitText: (text: string) => Piece[]): Piece[] {
  const text = pasted.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  return [splitJson, splitCsv, splitYaml, splitText].reduce<Piece[]>(
    (pieces, split) => pieces.flatMap((piece) => (typeof piece === "string" ? split(piece) : piece)),
    [foldAttackLists(text.replace(/^\ufeff/, ""))],
  );
}

/** JSON is YAML too, and this parser gives what it could read of a damaged file. */
function parse(source: string): { pieces: Piece[]; isDamaged: boolean } {
  const [, parsed] = attempt(() => {
    const document = parseDocument(source, { logLevel: "silent", prettyErrors: false, merge: true });
    return { pieces: recordsIn(document.toJS()), isDamaged: document.errors.length > 0 };
  });
  return parsed ?? { pieces: [], isDamaged: true };
}

/** Puts each span's pieces in its place. A span that has none stays as text. */
function splice(text: string, spans: { start: number; end: number; pieces: Piece[] }[]): Piece[] {
  const filled = spans.filter(({ pieces }) => pieces.length > 0);
  const parts = filled.flatMap(({ start, pieces }, at) => [text.slice(filled[at - 1]?.end ?? 0, start), ...pieces]);
  return [...parts, text.slice(filled.at(-1)?.end ?? 0)];
}

/** Each outermost object is parsed alone, so a part of a file, or one object a line, reads as a whole file does. */
function splitJson(text: string): Piece[] {
  const spans = [];
  let end = 0;
  for (const { index: start } of text.matchAll(JSON_START)) {
    if (start < end) continue;
    end = objectEnd(text, start);
    const source = text.slice(start, end).replace(JSON_COMMENT, "$1");
    const { pieces, isDamaged } = parse(source.includes('"') ? source : source.replace(/[“”]/g, '"'));
    spans.push({ start, end, pieces: isDamaged && pieces.length > 0 ? [...pieces, note("badJson")] : pieces });
  }
  return splice(text, spans);
}

function objectEnd(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(JSON_TOKEN)) {
    depth += Number(token === "{") - Number(token === "}");
    if (depth === 0) return start + index + 1;
  }
  return text.length;
}

function splitYaml(text: string): Piece[] {
  const runs = [...text.matchAll(KEY_LINES)].filter(([source]) => YAML_SIGN.test(source));
  const spans = runs.map(({ 0: source, index: start }) => {
    // The inside of a JSON object is sometimes copied without its braces.
    const { pieces, isDamaged } = parse(/^".*,\n/.test(source) ? `{${source}}` : source);
    // Printed blocks that are indented under a line with a colon are YAML only by chance.
    const isText = isDamaged || pieces.every((piece) => typeof piece === "string");
    return { start, end: start + source.length, pieces: isText ? [] : pieces };
  });
  return splice(text, spans);
}

/** A table between tabs is left to `splitRowTables`, unless a spreadsheet has quoted a line break in it. */
function splitCsv(text: string): Piece[] {
  const signs = /(?:^|\t)"[^\t\n]*[^"\t\n]\n[^\t]*"(?:\t|$)/m.test(text) ? ["\t", ",", ";"] : [",", ";"];
  for (const { 0: line, index } of text.matchAll(/^(?=.*(?:ac|armou?r))[^\n:|]{5,1000}$/gim)) {
    const sign = signs.find((each) => line.includes(each) && isHeader(dsvFormat(each).parseRows(line)[0] ?? []));
    if (sign) return [text.slice(0, index), ...csvPieces(text.slice(index), sign)];
  }
  const paragraphs = [...text.matchAll(/^(?![,;]*$).+(?:\n(?![,;]*$).+)*/gm)];
  return splice(
    text,
    paragraphs.map(({ 0: source, index: start }) => ({ start, end: start + source.length, pieces: byColumns(source) })),
  );
}

/** CSV whose labels stand beside their values, as in "AC,6". For one monster, it reads as a printed table once it has tabs. */
function byColumns(paragraph: string): Piece[] {
  const sign = /(?:^|[,;])"?(?:ac|armou?r class)(?: \(\w+\))?:?"?([,;])"?-?\d/im.exec(paragraph)?.[1];
  if (!sign) return [];
  const rows = dsvFormat(sign).parseRows(paragraph);
  const column = (at: number): string[] => rows.map((row) => row[at] ?? "");
  const labels = column(0);
  const isOneTable = rows.length <= MOST_LABELS && uniq(labels).length === labels.length && isHeader(labels);
  const width = isOneTable ? Math.max(...rows.map(({ length }) => length)) : 1;
  const monsters = range(1, width).map(column).filter(isRow);
  if (monsters.length > 1) return monsters.map((cells) => rowBlock(labels, cells));
  return [rows.map((row) => row.join(CELL)).join("\n")];
}

function csvPieces(text: string, sign: string): Piece[] {
  const pieces: Piece[] = [];
  let [header, prose]: [string[], string] = [[], ""];
  for (const row of dsvFormat(sign).parseRows(text.replaceAll(`${sign} "`, `${sign}"`))) {
    if (isHeader(row)) header = row;
    else if (!isRow(row) && !(row.length === header.length && /\d/.test(row.join()))) prose += `${row.join(sign)}\n`;
    else if (row.length !== header.length) pieces.push(note("raggedRow", { text: row.join(sign) }));
    else if (!/^total/i.test(row[0] ?? "")) {
      pieces.push(prose, rowBlock(header, row));
      prose = "";
    }
  }
  return [...pieces, prose];
}
