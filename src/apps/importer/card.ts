import { refusalText, t } from "../../compat/i18n.ts";
import { AC_SCALES } from "../../rules/monsters/convert.ts";
import { DRAFT_FIELDS, type DraftField } from "../../rules/monsters/stat-blocks/draft.ts";
import type { Note } from "../../rules/monsters/stat-blocks/notes.ts";
import type { Entry } from "./batch.ts";
import { summarise, type Summary } from "./summary.ts";

type State = "" | "guess" | "fault";

export interface Card {
  index: number;
  name: string;
  printed: string;
  ticked: boolean;
  created: boolean;
  scale: string;
  fields: { id: DraftField; label: string; value: string; state: State }[];
  remarks: { state: State; text: string }[];
  summary?: Summary;
}

/** Nearly every block of some games has these, so they single out none. */
const ROUTINE = new Set<Note["code"]>(["averageHp", "loneAscending"]);

export function scaleOptions(): Record<string, string> {
  return Object.fromEntries(AC_SCALES.map((id) => [id, t(`IRON.Importer.Scale.${id}`)]));
}

export function noteWords({ code, data, subject }: Note): string {
  return t(`IRON.Importer.Note.${code}`, { ...data, subject: subject ? t(`IRON.Importer.Subject.${subject}`) : "" });
}

/** A note is settled once the GM has typed in its field, or has chosen the scale that it doubts. */
function openNotes({ block, choices: { mends } }: Entry): Note[] {
  return block.notes.filter(
    ({ code, subject }) => !(subject && subject in mends) && !(code === "loneAscending" && mends.scale),
  );
}

export function needsLook(entry: Entry): boolean {
  return !entry.monster || openNotes(entry).some(({ code }) => !ROUTINE.has(code));
}

export function cardOf(entry: Entry): Card {
  const { index, block, draft, faults, monster, choices } = entry;
  const notes = openNotes(entry);
  const isSupernatural = Boolean(block.stats.supernatural || draft.threshold.trim());
  const label = (id: DraftField): string =>
    isSupernatural && (id === "hitDice" || id === "hp")
      ? t(`IRON.Importer.Super.${id}`)
      : t(`IRON.Importer.Field.${id}`);
  const isNoted = (id: DraftField): boolean => notes.some(({ subject }) => subject === id);
  const refusals = DRAFT_FIELDS.flatMap((id) => {
    const fault = faults[id];
    // A field that was never printed is already named by its note.
    return fault && (draft[id] || !isNoted(id)) ? [`${label(id)}: ${refusalText(fault)}`] : [];
  });
  return {
    index,
    name: draft.name.trim() || t("IRON.Importer.Unnamed"),
    printed: block.printed,
    ticked: !choices.skipped,
    created: choices.created,
    scale: draft.scale,
    fields: DRAFT_FIELDS.map((id) => ({
      id,
      label: label(id),
      value: draft[id],
      state: faults[id] ? "fault" : isNoted(id) ? "guess" : "",
    })),
    remarks: [
      ...refusals.map((text) => ({ state: "fault" as const, text })),
      ...notes.map((note) => ({
        state: note.subject && faults[note.subject] ? ("fault" as const) : ("guess" as const),
        text: noteWords(note),
      })),
    ],
    summary: monster && summarise(monster),
  };
}
