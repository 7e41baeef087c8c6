import { flow, isString, uniqBy } from "es-toolkit";
import { AC_SCALES, type AcScale } from "../rules/monsters/convert.ts";
import type { MoraleScale } from "../rules/monsters/printed-morale.ts";
import { isByTheRound } from "../rules/monsters/printed-move.ts";
import { type ArmorDirection, type Armour, armourOf, layoutScale } from "./armour.ts";
import { type Block, CONTEXT, findBlocks } from "./blocks.ts";
import { splitPaste } from "./data-files.ts";
import { leadingNumber } from "./extent.ts";
import { type Extras, liftExtras } from "./extras.ts";
import { type Bulk, bulkOf } from "./hit-dice.ts";
import { moraleOf } from "./morale.ts";
import { findName } from "./names.ts";
import { type Note, note, SUBJECT_OF } from "./notes.ts";
import { readOffence } from "./offence.ts";
import { CELL, plainText } from "./plain-text.ts";
import { splitRowTables } from "./row-tables.ts";
import { withoutRunningHeads } from "./running-heads.ts";
import { unstackCells } from "./stacked-cells.ts";
import { joinWrappedCells } from "./wrapped-cells.ts";

export const MOST_MEGABYTES = 2;
export const MOST_BYTES = MOST_MEGABYTES * 1_000_000;

/** What a spreadsheet makes of "1/2" or "2-8": "2-Jan", "Feb-08", "2/8/2024". */
const DATE =
  /^(?:(?:\d\d?[-. ]+)?(?:jan|ene|feb|mar|mrz|a[pb]r|ma[yi]|ju[nl]|aug|ago|sep|o[ck]t|nov|d[ei][cz])(?:[- ]\d+)?|\d\d?([-/.])\d\d?\1(?:20)?[2-9]\d|20\d\d-\d\d-\d\d)$/i;

export interface ParseOptions {
  /** How to read a lone AC. By default 9 or less descends and 10 or more ascends. */
  armorClass?: ArmorDirection;
}

/** A monster's values as printed, before conversion. What is absent was not printed or could not be read. */
export interface PrintedStats extends Armour, Bulk {
  name: string | null;
  morale?: number;
  damage: string[];
}

/** All that was read of one monster. */
export interface PrintedBlock extends Pick<Block, "values" | "printed" | "around" | "notes"> {
  stats: PrintedStats;
  /** The text of its attacks. Only the importer's window needs them parsed, so that is done there. */
  attacks: string;
  moraleScale?: MoraleScale;
  /** The scale of a lone AC, when the block states it or its layout shows the game. */
  scale?: AcScale;
  /** The wards, seals and other data of a block that was copied from one of this system's monsters. */
  extras?: Extras;
  /** Its paste gives movement in feet a round. */
  byTheRound: boolean;
}

export function readStatBlocks(pasted: string, options?: ParseOptions): { blocks: PrintedBlock[]; problems: Note[] } {
  if (typeof pasted !== "string") return { blocks: [], problems: [note("notText")] };
  if (pasted.length > MOST_BYTES || new TextEncoder().encode(pasted).length > MOST_BYTES)
    return { blocks: [], problems: [note("tooLong", { limit: MOST_MEGABYTES })] };
  const { text, extras } = liftExtras(pasted);
  const parts = splitPaste(text, splitTables);
  const pieces = parts.flatMap((piece, at) => {
    if (typeof piece === "string") return /\p{L}/u.test(piece) ? findBlocks(piece, parts.length === 1) : [];
    if ("code" in piece || piece.name) return piece;
    const [above = "", below = ""] = [parts[at - 1], parts[at + 1]].map((near) => (isString(near) ? near : ""));
    const around = { ...piece.around, above: above + piece.around.above, below: below.slice(0, CONTEXT) };
    return { ...piece, ...findName(above), doubtful: true, around };
  });
  const found = pieces.filter((piece) => "values" in piece);
  for (const { values } of found) for (const [field, value] of values) values.set(field, oneLine(value));
  const byTheRound = isByTheRound(found.map(({ values }) => values.get("move") ?? ""));
  const onD20 = found.filter(({ values }) => moraleOf(values).found.moraleScale === 20);
  const paste = { armorClass: options?.armorClass, extras, byTheRound, isAdvanced: onD20.length * 4 >= found.length };
  const blocks = found.map((block) => readBlock(block, paste));
  return { blocks, problems: pieces.length > 0 ? pieces.filter((piece) => "code" in piece) : [note("nothing")] };
}

const splitTables = flow(plainText, withoutRunningHeads, unstackCells, joinWrappedCells, splitRowTables);

/** What holds for a whole paste. `isAdvanced` says that it gives morale on AD&D's scale. */
type Paste = ParseOptions & { extras: (Extras | undefined)[]; byTheRound: boolean; isAdvanced: boolean };

function readBlock({ name, doubtful, values, printed, around, ...block }: Block, paste: Paste): PrintedBlock {
  const dates = [...values].filter(([field, value]) => SUBJECT_OF[field] && DATE.test(value));
  for (const [field] of dates) values.delete(field);
  const stated = namedIn(AC_SCALES, values.get("scale"));
  const scale = stated ?? layoutScale(printed);
  const extras = paste.extras[leadingNumber(values.get("data")) ?? -1];
  const armour = armourOf(values, stated ?? paste.armorClass, scale);
  const bulk = bulkOf(values, name, around.below);
  const offence = readOffence(values, around.below);
  const spirit = moraleOf(values, paste.isAdvanced);
  const { moraleScale, ...morale } = spirit.found;
  const notes = [
    dates.map(([field, text]) => note("date", { text }, SUBJECT_OF[field])),
    name === null || doubtful ? note(name === null ? "missing" : "nameGuessed", {}, "name") : [],
    ...[block, armour, bulk, offence, spirit].map((reading) => reading.notes),
    moraleScale === "signed" ? note("acksArmour", {}, "ac") : [],
    values.has("data") && !extras ? note("badData") : [],
  ].flat();
  return {
    stats: { name, ...armour.found, ...bulk.found, ...morale, damage: offence.found.damage },
    attacks: offence.found.attacks,
    moraleScale,
    scale,
    extras,
    values,
    byTheRound: paste.byTheRound,
    printed: readable(printed),
    around: { ...around, body: readable(around.body) },
    notes: uniqBy(notes, (each) => JSON.stringify(each)),
  };
}

/** The id that a value spells out: "Basic Fantasy" is `basicFantasy`. */
export function namedIn<Id extends string>(ids: readonly Id[], value = ""): Id | undefined {
  return ids.find((id) => id.toLowerCase() === value.toLowerCase().replaceAll(" ", ""));
}

/** The block as the GM sees it and the actor keeps it. */
function readable(printed: string): string {
  const lines = printed.replace(/\niron threshold data:.*/i, "").split("\n");
  const cells = lines.filter(Boolean).map((line) => line.split(CELL).filter(Boolean));
  return cells.map((line) => line.join(" | ").replace(": | ", ": ")).join("\n");
}

export function oneLine(value: string): string {
  return value
    .replace(/\s+/g, " ")
    .replace(/^ |(?: \/)?[ ,;.]*$|(?<=\b\d),(?=\d00\b)/g, "")
    .replace(/^"([^"]*)"$/, "$1");
}
