/** What the GM has chosen for each block of a paste, kept while its text is edited. No Foundry here. */
import { countBy, groupBy, pick, sortBy, takeRightWhile } from "es-toolkit";
import { DRAFT_FIELDS, type MonsterDraft, draftOf } from "../../importer/draft.ts";
import type { Field } from "../../importer/labels.ts";
import type { PrintedBlock } from "../../importer/read.ts";
import { notesUnder } from "../../importer/specials.ts";
import { linesAround, type Picking, sameChoice } from "./naming.ts";

/** One naming, for Undo. `before` is the name that the GM had set, if any. */
export interface Renaming {
  kind: "own" | "others";
  changes: { choices: Choices; before: string | undefined; after: string }[];
}

/** The GM's choices for one stat block. */
export interface Choices {
  mends: Partial<MonsterDraft>;
  /** Mends that an edit of the paste replaced, each with the value that it had been typed over. */
  outdated?: Partial<Record<keyof MonsterDraft, { mend: Partial<MonsterDraft>; over: string }>>;
  /** The name that its block had when the mends were typed. Under another, it may be another monster. */
  typedFor?: string;
  /** The lines that stood above its block before they changed. Among namesakes, it may now be another's. */
  leadBefore?: string;
  skipped: boolean;
  /** The namings that were made from its card, and can be undone. */
  renamings: Renaming[];
  /** How its name was picked, so that the name can follow an edit of that line. */
  picked?: Picking & { name: string };
  /** The id of the actor made from it. */
  actor?: string;
  /** The id of the actor made from it before its text was edited. */
  earlierActor?: string;
}

interface Chosen {
  block: PrintedBlock;
  choices: Choices;
  /** Its place among the blocks of the paste. */
  index: number;
  lead: string;
}

/** More new blocks than this are a new paste, and not an edit. */
const MOST_EDITED = 20;
/** A mended label changes its own field, and the one before it. */
const MOST_CHANGED = 2;
const LEAD_LINES = 4;

/** The lines between a block and the hit dice of the one before, such as its room's key. Rooms get renumbered. */
function leadOf({ around }: PrintedBlock): string {
  const lines = around.above.split("\n").filter((line) => line.trim());
  const own = takeRightWhile(lines.slice(-LEAD_LINES), (line) => !/\b(?:hd|hit dice)\b/i.test(line));
  return own.join("\n").replace(/\d+/g, "");
}

function changedFields(earlier: PrintedBlock, block: PrintedBlock): Field[] {
  const fields = new Set([...earlier.values.keys(), ...block.values.keys()]);
  return [...fields].filter((id) => id !== "name" && earlier.values.get(id) !== block.values.get(id));
}

/** Whether `block` is `earlier` with its name changed, or with a field or two. */
function isEditOf(earlier: PrintedBlock, block: PrintedBlock): boolean {
  const changed = changedFields(earlier, block);
  if (earlier.stats.name === block.stats.name) return changed.length <= MOST_CHANGED;
  // The first label, while it is half retyped, is taken for the name.
  return changed.length <= 1 && changed.every((id) => earlier.values.has(id) !== block.values.has(id));
}

/**
 * A value that the edit has changed replaces what was typed over it, until it changes back. One that is blank may be
 * only half retyped.
 */
function followEdit(choices: Choices, earlier: PrintedBlock, block: PrintedBlock): void {
  const [old, now] = [draftOf(earlier), draftOf(block)];
  const { mends } = choices;
  const outdated = (choices.outdated ??= {});
  for (const field of DRAFT_FIELDS.filter((each) => now[each] !== old[each])) {
    const over = old[field] || (outdated[field]?.over ?? "");
    if (field in mends) outdated[field] = { mend: pick(mends, [field]), over };
    if (now[field]) delete mends[field];
    if (outdated[field]?.over !== now[field]) continue;
    Object.assign(mends, outdated[field].mend);
    delete outdated[field];
  }
  if (old.name && now.name !== old.name) choices.typedFor ??= old.name;
}

/** The name under which a card's values were typed, if its block now has another. */
export function typedForAnother({ mends, typedFor }: Choices, block: PrintedBlock): string | undefined {
  const hasTyped = Object.keys(mends).some((field) => field !== "name");
  return typedFor && hasTyped && typedFor !== draftOf(block).name ? typedFor : undefined;
}

/** Whether what was typed or created on a card may belong to a namesake in another room. */
export function mayBeNamesakes({ mends, actor, earlierActor, leadBefore }: Choices, block: PrintedBlock): boolean {
  const hasWork = Object.keys(mends).length > 0 || Boolean(actor ?? earlierActor);
  return hasWork && leadBefore !== undefined && leadBefore !== leadOf(block);
}

/** A picked name that is no longer in the text is picked again in the same way, or else dropped. */
function followPick(choices: Choices, block: PrintedBlock): void {
  const { picked, mends } = choices;
  if (!picked || mends.name !== picked.name) return;
  const lines = linesAround(block.around);
  if (lines.some(({ text }) => text.toLowerCase().includes(picked.name.toLowerCase()))) return;
  mends.name = picked.name = sameChoice(picked.model, picked.choice, lines);
  if (!mends.name) delete mends.name;
}

export class ChoiceStore {
  /** By the block's text. A block that has left the paste stays here, as it may be back after the next keystroke. */
  #known = new Map<string, Chosen>();
  /** The keys that have been read since the paste last had no block. One may vanish while its name is retyped. */
  #recent = new Set<string>();

  /** Each block with its choices: those of the same text, or else of the block that it is an edit of. */
  match(blocks: PrintedBlock[]): Chosen[] {
    const keyed = this.#keyed(blocks);
    const isEdit = [...keyed.keys()].filter((key) => !this.#known.has(key)).length <= MOST_EDITED;
    const gone = isEdit ? [...this.#known].filter(([key]) => !keyed.has(key)) : [];
    const namesakes = countBy([...this.#known.values()], ({ block }) => `${block.stats.name}`);
    const matched = [...keyed].map(([key, { block, lead }], index) => {
      const earlier = this.#known.get(key) ?? this.#inherit(block, index, gone);
      const choices = earlier?.choices ?? { mends: {}, skipped: false, renamings: [] };
      if (earlier && (namesakes[`${block.stats.name}`] ?? 0) > 1 && earlier.lead !== lead)
        choices.leadBefore ??= earlier.lead;
      const chosen = { block, choices, index, lead };
      this.#known.set(key, chosen);
      if (!choices.actor) followPick(choices, block);
      return chosen;
    });
    this.#recent = new Set(isEdit && keyed.size > 0 ? [...this.#recent, ...keyed.keys()] : keyed.keys());
    return matched;
  }

  /** A key is a number, then the block's text. Of identical blocks, each keeps its number while its lead stays the same. */
  #keyed(blocks: PrintedBlock[]): Map<string, Pick<Chosen, "block" | "lead">> {
    const known = groupBy([...this.#known], ([key, { lead }]) => lead + key.replace(/^\d+ /, ""));
    const read = blocks.map((block) => {
      const text = `${block.stats.name}\n${block.printed}\n${notesUnder(block)}`;
      const lead = leadOf(block);
      return { block, text, lead, key: known[lead + text]?.shift()?.[0] };
    });
    const taken = new Set(read.map(({ key }) => key));
    const counts = new Map<string, number>();
    const freeKey = (text: string): string => {
      let count = counts.get(text) ?? 1;
      while (taken.has(`${count} ${text}`)) count++;
      counts.set(text, count + 1);
      return `${count} ${text}`;
    };
    return new Map(read.map(({ block, text, lead, key }) => [key ?? freeKey(text), { block, lead }]));
  }

  #inherit(block: PrintedBlock, index: number, gone: [string, Chosen][]): Chosen | undefined {
    // Many monsters share their numbers, so only a block of this paste that has no actor can change its name.
    const mayBe = ([key, earlier]: [string, Chosen]): boolean =>
      earlier.block.stats.name === block.stats.name || (this.#recent.has(key) && !earlier.choices.actor);
    const alike = gone.filter(mayBe).filter(([key, earlier]) => this.#known.has(key) && isEditOf(earlier.block, block));
    // Of several, it is the most alike, then one that had this name, then the nearest in the paste, then the latest.
    const [found] = sortBy(alike.toReversed(), [
      ([, earlier]) => changedFields(earlier.block, block).length,
      ([, earlier]) => Number(earlier.choices.typedFor !== block.stats.name),
      ([, earlier]) => Math.abs(earlier.index - index),
    ]);
    if (!found) return undefined;
    const [key, earlier] = found;
    const { actor, mends } = earlier.choices;
    if (!actor) this.#known.delete(key);
    // The actor does not follow the edit. A second one is made only if the GM ticks it.
    const choices = actor
      ? { mends: { ...mends }, skipped: true, renamings: [], earlierActor: actor }
      : earlier.choices;
    followEdit(choices, earlier.block, block);
    return { ...earlier, choices };
  }
}
