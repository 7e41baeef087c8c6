import { refusalText, t } from "../../compat/i18n.ts";
import { AC_SCALES } from "../../rules/monsters/convert.ts";
import { type MonsterDraft, DRAFT_FIELDS, type DraftField } from "../../importer/draft.ts";
import type { Note } from "../../importer/notes.ts";
import { actorOf, type ImportEntry, openNotes } from "./batch.ts";
import { riderWords, summarise, type MonsterSummary } from "./summary.ts";

type State = "" | "guess" | "fault";

export interface ImportCard {
  index: number;
  name: string;
  printed: string;
  ticked: boolean;
  created: boolean;
  scale: string;
  fields: { id: DraftField; label: string; value: string; state: State }[];
  remarks: { state: State; text: string }[];
  summary?: MonsterSummary;
  riders: string[];
}

const NOTHING_SPECIAL = /^\W*(?:none|nil|no|n\/a|standard)\W*$/i;

export function scaleOptions(): Record<string, string> {
  return Object.fromEntries(AC_SCALES.map((id) => [id, t(`IRON.Importer.Scale.${id}`)]));
}

export function noteWords({ code, data, subject }: Note): string {
  return t(`IRON.Importer.Note.${code}`, { ...data, subject: subject ? t(`IRON.Importer.Subject.${subject}`) : "" });
}

function remarkWords(note: Note, { morale }: MonsterDraft): string {
  const isAssumed = note.code === "missing" && note.subject === "morale";
  return isAssumed ? t("IRON.Importer.AssumedMorale", { morale }) : noteWords(note);
}

/** The Special field is not converted, so the GM is warned now rather than finding out in a fight. */
function hasSpecials({ block, choices }: ImportEntry): boolean {
  const specials = block.values.get("special")?.split(";") ?? [];
  return (
    !("attacks" in choices.mends) && specials.some((words) => /\p{L}/u.test(words) && !NOTHING_SPECIAL.test(words))
  );
}

export function cardOf(entry: ImportEntry): ImportCard {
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
    created: Boolean(actorOf(entry)),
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
        text: remarkWords(note, draft),
      })),
      ...(hasSpecials(entry) ? [{ state: "guess" as const, text: t("IRON.Importer.Specials") }] : []),
    ],
    summary: monster && summarise(monster),
    riders: monster ? riderWords(monster) : [],
  };
}
