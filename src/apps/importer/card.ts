import { compact } from "es-toolkit";
import { refusalText, t } from "../../compat/i18n.ts";
import { AC_SCALES } from "../../rules/monsters/convert.ts";
import { type MonsterDraft, DRAFT_FIELDS, type DraftField } from "../../importer/draft.ts";
import type { Note } from "../../importer/notes.ts";
import { actorOf, hasOpenName, type ImportEntry, type NamingOffer, openNotes } from "./batch.ts";
import { mayBeNamesakes, typedForAnother } from "./choices.ts";
import { chosenName, linesAround, type Side } from "./naming.ts";
import { riderWords, summarise, type MonsterSummary } from "./summary.ts";

type State = "" | "guess" | "fault";

export interface ImportCard {
  index: number;
  name: string;
  sides: { id: Side; lines: { index: number; text: string; isName: boolean; isButton: boolean; isStop: boolean }[] }[];
  /** The names that the same choice would give to other cards. */
  offer: string[];
  undos: { kind: string; text: string }[];
  ticked: boolean;
  created: boolean;
  scale: string;
  fields: { id: DraftField; label: string; value: string; state: State }[];
  remarks: { state: State; text: string }[];
  summary?: MonsterSummary;
  riders: string[];
}

/** The keyboard stops at this many lines above a block whose name is marked. */
const TAB_STOPS = 5;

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

function sidesOf(entry: ImportEntry): ImportCard["sides"] {
  const all = linesAround(entry.block.around);
  const body = all.findIndex(({ side }) => side === "body");
  const isOpen = hasOpenName(entry);
  const isCreated = Boolean(actorOf(entry));
  const lines = all.map(({ side, text }, index) => ({
    side,
    index,
    text,
    isName: entry.draft.name !== "" && chosenName(all, { line: index }) === entry.draft.name,
    // No line of the block itself is a name, though words in one may be.
    isButton: side !== "body" && !isCreated,
    isStop: side === "above" && index >= body - (isOpen ? TAB_STOPS : 1),
  }));
  const sides = (["above", "body", "below"] as const).map((id) => ({
    id,
    lines: lines.filter(({ side }) => side === id),
  }));
  return sides.filter((side) => side.lines.length > 0);
}

function offerOf({ names }: NamingOffer): string[] {
  return [...names].map(([{ draft }, name]) => (draft.name && draft.name !== name ? `${draft.name} → ${name}` : name));
}

function undosOf(entry: ImportEntry): ImportCard["undos"] {
  const [own, others] = ["own", "others"].map((id) => entry.choices.renamings.findLast(({ kind }) => kind === id));
  const name = own?.changes[0]?.after;
  const isNamed = name !== undefined && name === entry.choices.mends.name && !actorOf(entry);
  return [
    ...(isNamed ? [{ kind: "own", text: t("IRON.Importer.Naming.Named", { name }) }] : []),
    ...(others ? [{ kind: "others", text: t("IRON.Importer.Naming.Taken", { count: others.changes.length }) }] : []),
  ];
}

/** What an edit of the paste has left in doubt. */
function editRemarks(entry: ImportEntry): string[] {
  const { choices, block } = entry;
  const earlier = game.actors.get(choices.earlierActor ?? "");
  const typedFor = typedForAnother(choices, block);
  return compact([
    earlier && !actorOf(entry) && t("IRON.Importer.MadeEarlier", { name: earlier.name }),
    typedFor && t("IRON.Importer.TypedFor", { name: typedFor }),
    mayBeNamesakes(choices, block) && t("IRON.Importer.Namesakes"),
  ]);
}

export function cardOf(entry: ImportEntry, offer?: NamingOffer): ImportCard {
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
    sides: sidesOf(entry),
    offer: offer?.from === entry ? offerOf(offer) : [],
    undos: undosOf(entry),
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
      ...editRemarks(entry).map((text) => ({ state: "guess" as const, text })),
      ...refusals.map((text) => ({ state: "fault" as const, text })),
      ...notes.map((note) => ({
        state: note.subject && faults[note.subject] ? ("fault" as const) : ("guess" as const),
        text: remarkWords(note, draft),
      })),
    ],
    summary: monster && summarise(monster),
    riders: monster ? riderWords(monster) : [],
  };
}
