import { compact, groupBy, isPlainObject, isString, mapKeys, memoize, pickBy, startCase, words, zip } from "es-toolkit";
import { isBlast, isPresence, printedEffect } from "../rules/monsters/printed-abilities.ts";
import { UNNAMED } from "../rules/monsters/printed-attacks.ts";
import type { Block } from "./blocks.ts";
import { type ExportedActor, exportedActor } from "./foundry-exports.ts";
import { type Field, fieldOf, NO_SPECIAL, respelt, type Values } from "./labels.ts";
import { type Note, note, SUBJECT_OF } from "./notes.ts";
import { plainText } from "./plain-text.ts";
import { NO_NAME } from "./titles.ts";
import { ARMOUR, BULK, FIGHTING, OFFENCE } from "./weight.ts";

/** A part of a paste: a monster that a parser found, a problem, or text that is still to be read. */
export type Piece = Block | Note | string;

type Row = { key: string; field: Field | undefined; text: string; value: unknown };

/** Keys that only data files use. */
const KEYS: [RegExp, Field][] = [
  [/^title$/, "name"],
  [/^(?:ac|armou?r class) asc|^asc ac$/, "ascending"],
  [/^(?:ac|armou?r class) (?:desc|value)|^desc ac$/, "ac"],
  [/^(?:actions|num attacks|(?:attack|at[kt]) (?:routine|count|\d)|attacks (?:per )?round)$/, "attacks"],
  [/^(?:damage|dmg) (?:dice|roll|\d)$/, "damage"],
  [/^(?:hp|hit points) (?:avg|average|max)$/, "hp"],
  [/^(?:traits|specials)$/, "special"],
];
const COUNT_KEY = /^(?:count|times|qty|number|num(?:ber_?of)?_?attacks)$/i;
/** In a value's JSON, the key of a number. */
const INNER_NUMBER = /(?<=")[^"]+(?=":-?[1-9])/g;
/** The fields whose nested keys are part of the value: "fly 120'", "wands 9". */
const KEYED = new Set<Field | undefined>(["attacks", "move", "special", "save"]);
/** The most characters that are read of one value. It keeps the work on each constant. */
const LONGEST_CELL = 4000;
const WHOLE_BLOCK = /^(?=[^]*\b(?:ac|armou?r)\b)(?=[^]*\b(?:hd|hit dice)\b)/i;

/** Memoized, as every monster of a file repeats its keys. */
export const keyField = memoize((key: string): Field | undefined => {
  const spaced = words(key).join(" ").toLowerCase();
  return fieldOf(key.trim()) ?? fieldOf(respelt(spaced)) ?? KEYS.find(([keys]) => keys.test(spaced))?.[1];
});

/** A value as a book would print it: `{ name: "claw", count: 2, damage: "1d4" }` is "2 x claw (1d4)". */
function printedValue(value: unknown, field?: Field): string {
  if (Array.isArray(value))
    return compact(value.map((each) => printedValue(each, field))).join(field === "special" ? "; " : ", ");
  if (value === true) return "yes";
  if (!isPlainObject(value)) return typeof value === "string" || typeof value === "number" ? `${value}`.trim() : "";
  const { raw, count, ...rest } = mapKeys(value, (_, key) =>
    COUNT_KEY.test(`${key}`) ? "count" : `${key}`.toLowerCase(),
  );
  const points = field === "hp" && (rest.average ?? rest.avg ?? rest.max);
  if (raw || points) return printedValue(raw ?? points);
  if (field === "hd" && count) return printedValue(count);
  const name = rest.name ?? (field === "attacks" && (rest.type ?? (rest.damage && UNNAMED)));
  if (name) {
    const details = Object.entries(rest).flatMap(([key, each]) => {
      if (each === name || typeof each === "number" || key === "range") return [];
      if (each === true) return key;
      // A rider's own keys are printed as a save's are: "poison (damage 2d6, save half)".
      return isPlainObject(each) && key !== "damage" ? `${key} (${printedValue(each, "save")})` : each;
    });
    return `${count ? `${printedValue(count)} x ` : ""}${printedValue(name)} (${printedValue(details)})`;
  }
  const parts = Object.entries(value).map(([key, each]) => {
    if (field === "attacks" && typeof each === "object") return isPlainObject(each) ? { name: key, ...each } : each;
    return KEYED.has(field) ? `${key} ${printedValue(each)}` : each;
  });
  return printedValue(parts, field);
}

/** A special attack may have a key of its own, such as `breath` or `poison`. */
function asSpecial(row: Row): Row {
  const name = words(row.key).join(" ");
  const isAttack = isBlast(name) || isPresence(name) || printedEffect(name);
  if (row.field || !isAttack || NO_SPECIAL.test(row.text)) return row;
  return { ...row, field: "special", text: `${name} (${printedValue(row.value, "special")})` };
}

function valuesOf(rows: Row[]): Values {
  const values = new Map<Field, string>();
  const isNumbered = ({ key, field }: Row): boolean => /\d$/.test(key) && (field === "attacks" || field === "damage");
  const numbered = Object.values(groupBy(rows.filter(isNumbered), ({ key }) => key.slice(-1)));
  // "Attack 1" and "Damage 1" are one attack.
  const blows = numbered.map((pair) =>
    pair.map(({ field, text }) => (field === "damage" ? `(${text})` : text)).join(" "),
  );
  if (blows.length > 0) values.set("damage", plainText(blows.join(", ")));
  for (const { field, text } of rows.filter((row) => !isNumbered(row)).map(asSpecial)) {
    // A dash is a blank, but for morale it says that the monster never checks.
    const isDash = /^\p{Pd}$/u.test(text);
    if (!field || (isDash && field !== "morale")) continue;
    const [earlier, value] = [values.get(field), isDash ? "-" : plainText(text.slice(0, LONGEST_CELL))];
    if (earlier === undefined) values.set(field, value);
    else if (field === "ac") values.set(field, `${earlier} (${value})`);
    else if (field === "special") values.set(field, `${earlier}; ${value}`);
    else if (field === "attacks") joinAttacks(values, [earlier, value]);
  }
  return values;
}

/** Two keys for attacks that both have dice may be alternatives. Else one counts them, and the other has their dice or names. */
function joinAttacks(values: Values, [earlier, later]: [string, string]): void {
  const [count, other] = /d\d/.test(later) || /^\d+$/.test(earlier) ? [earlier, later] : [later, earlier];
  if (/d\d/.test(count) && count !== other) values.set("attacks", `${count} and/or ${other}`);
  else if (!/\d/.test(other)) values.set("attacks", `${count} (${other})`);
  else values.set("attacks", count).set("damage", values.get("damage") ?? other);
}

/** Marks a number inside an attack or hit dice that is not its count, or under a key such as "HD Mod" or "Second Damage" that is nearly a label. */
function unreadKey({ key, field, text, value }: Row): Note[] {
  const numbers = field && (OFFENCE.has(field) || field === "hd") ? JSON.stringify(value).match(INNER_NUMBER) : null;
  const inner = numbers?.find((each) => !COUNT_KEY.test(each));
  if (field && inner) return [note("unreadKey", { key: inner }, SUBJECT_OF[field])];
  if (field || !/[1-9]/.test(text) || /^d\d/i.test(key)) return [];
  const known = keyField(words(key).slice(0, -1).join(" ")) ?? keyField(words(key).slice(1).join(" "));
  return known && SUBJECT_OF[known] ? [note("unreadKey", { key }, SUBJECT_OF[known])] : [];
}

function blockOf(entries: [string | undefined, unknown][], name: string | undefined): Block {
  const rows = entries.flatMap(([key = "", value]): Row[] => {
    const field = keyField(key);
    const isByRound = field === "move" && /round/i.test(key);
    const printed = printedValue(value, field);
    // A book prints feet a round in brackets.
    const text = isByRound ? printed.replace(/^\d+$/, "($&')") : printed;
    return text ? [{ key: key.trim(), field, value, text }] : [];
  });
  const values = valuesOf(rows);
  const printed = rows
    .map(({ key, text }) => `${key.replace(/_|:$|(?<=[a-z])(?=[A-Z])/g, " ").trim()}: ${text}`)
    .join("\n");
  const named = (values.get("name") ?? name)?.replace(/\s+/g, " ").trim();
  const around = { above: "", body: printed, below: "" };
  const doubtful = rows.filter(({ field }) => field === "name").length > 1;
  return { name: named || null, doubtful, values, printed, notes: rows.flatMap(unreadKey), around };
}

/** Whether these cells head a table that has a monster in each row. */
export function isHeader(cells: string[]): boolean {
  if (cells.length < 2 || cells.some((cell) => /^\W*\d|: ?\d/.test(cell))) return false;
  const fields = cells.flatMap((cell) => keyField(cell) ?? []);
  return fields.some((field) => ARMOUR.has(field)) && fields.some((field) => BULK.has(field) || field === "hp");
}

export function isRow(cells: string[]): boolean {
  return cells.filter((cell) => /^\s*[-[]?\d/.test(cell)).length > 1;
}

/** A table's row. With no column of names, its name is the first word under no known heading. */
export function rowBlock(header: string[], row: string[]): Block {
  const isName = (cell: string, at: number): boolean =>
    /\p{L}{2}/u.test(cell) && (!keyField(header[at] ?? "") || (at === 0 && !/\d/.test(cell)));
  return blockOf(zip(header, row), row.find(isName));
}

function actorBlocks({ fields, isCounted }: ExportedActor): Piece[] {
  const doubts = isCounted ? [] : [note("attackCount", {}, "attacks")];
  return recordsIn(pickBy(fields, (_, key) => !!keyField(key))).map((piece) =>
    typeof piece === "object" && "notes" in piece ? { ...piece, notes: [...piece.notes, ...doubts] } : piece,
  );
}

/** Marks a block that has no name, or only its `key`, and shows above it the `lines` that may name it. */
function withLinesAbove(piece: Piece, lines: string, key?: string): Piece {
  if (isString(piece) || "code" in piece || (piece.name && (piece.name !== key || piece.values.has("name"))))
    return piece;
  return { ...piece, doubtful: true, around: { ...piece.around, above: `${lines}\n${piece.around.above}` } };
}

/** The monsters in parsed data, at any depth. One with no name takes its key, or the name of the object around it. */
export function recordsIn(data: unknown, name?: string, outer: Record<string, unknown> = {}): Piece[] {
  if (Array.isArray(data)) {
    // The list's name, or a word in it, may be a monster's. It is shown to be clicked, and is not guessed.
    const lines = compact([name, data.find(isString)])
      .join("\n")
      .slice(0, LONGEST_CELL);
    return data.flatMap((each) => recordsIn(each)).map((piece) => withLinesAbove(piece, lines));
  }
  if (typeof data === "string") return WHOLE_BLOCK.test(data) ? [name ? `Name: ${name}\n${data}` : data] : [];
  if (!isPlainObject(data)) return [];
  const actor = exportedActor(data);
  const exported = actor ? actorBlocks(actor) : [];
  if (exported.length > 0) return exported;
  const keys = Object.keys(data);
  const fields = keys.flatMap((key) => keyField(key) ?? []).filter((field) => FIGHTING.has(field) || field === "level");
  if (fields.length > 1 && fields.some((field) => ARMOUR.has(field) || BULK.has(field))) {
    const inside = keys.flatMap((key) => (keyField(key) ? [] : recordsIn(data[key])));
    const companions = inside.filter((piece) => typeof piece === "object" && "name" in piece && piece.name);
    return [blockOf(Object.entries({ ...outer, ...data }), name), ...companions];
  }
  const own = printedValue(data[keys.find((key) => keyField(key) === "name") ?? ""]);
  const found = keys.map((key) => {
    const { [key]: inner, ...rest } = own || (name && NO_NAME.test(key)) ? data : { [key]: data[key] };
    const keyName = /^[a-z\d_]+$/.test(key) ? startCase(key) : key.replaceAll("_", " ");
    const pieces = recordsIn(inner, own || (NO_NAME.test(keyName) ? name : keyName), rest);
    return name && !own ? pieces.map((piece) => withLinesAbove(piece, name, keyName)) : pieces;
  });
  // Beside a monster's own numbers, a description that mentions AC and HD is no second block.
  const hasOwn = own && found.flat().some((piece) => typeof piece !== "string");
  return found.filter((_, at) => !hasOwn || !/^(?:description|desc|notes?)$/i.test(keys[at] ?? "")).flat();
}
