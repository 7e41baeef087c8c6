import strings from "../../lang/en/importer.json" with { type: "json" };
import type { Field } from "./labels.ts";

const { Note: MESSAGES, Subject: SUBJECTS } = strings.IRON.Importer;

/** The parts of a monster that a note can be about. */
export type NoteSubject = keyof typeof SUBJECTS;
export type NoteCode = keyof typeof MESSAGES;

export const SUBJECT_OF: Partial<Record<Field, NoteSubject>> = {
  ac: "ac",
  hd: "hitDice",
  hp: "hp",
  shd: "hitDice",
  shp: "hp",
  threshold: "threshold",
  morale: "morale",
  move: "move",
  attacks: "attacks",
  damage: "attacks",
  special: "specials",
};

/** A guess, a missing field or a problem. `code` is its translation key; `data` fills the placeholders. */
export interface Note {
  code: NoteCode;
  data: Record<string, string | number>;
  subject?: NoteSubject;
}

/** The result of parsing one value, with notes on anything doubtful. */
export interface Reading<T> {
  found: T;
  notes: Note[];
}

export function note(code: NoteCode, data: Note["data"] = {}, subject?: NoteSubject): Note {
  return { code, data, subject };
}

export function missing(subject: NoteSubject): Reading<Record<never, never>> {
  return { found: {}, notes: [note("missing", {}, subject)] };
}

export function unlikely(value: number, least: number, most: number, subject: NoteSubject): Note[] {
  return value < least || value > most ? [note("unlikely", { value }, subject)] : [];
}

/** What may follow a value and leave no doubt of it: an attack bonus in brackets, another clause, an attack. */
const HARMLESS =
  /\(\+\d+\)|(?:;(?! -?\d+ (?:[([]|in |if |when ))|\. |, (?=[a-z])(?![a-z/]{4,}:? \d+(?![\dd]))).*|(?:\d+ ?x? ?)?[a-z][a-z ]*[ (]\d*d\d.*|(?<!-)\b\d*d\d.*|\d+ attacks?.*/gi;

/** Marks a value whose `rest` holds a number that was not used, or leaves it open: "7 or 5", "5 (7 in lair)", "3+". */
export function unused(rest: string, subject: NoteSubject): Note[] {
  return /\d|^\s?(?:\+|x(?!p)|(?:or|per)\b)/i.test(rest.replace(HARMLESS, "")) ? [note("several", {}, subject)] : [];
}

export function noteText({ code, data, subject }: Note): string {
  const words = subject ? { ...data, subject: SUBJECTS[subject] } : data;
  return MESSAGES[code].replace(/\{(\w+)\}/g, (_, key: string) => String(words[key]));
}
