import { worldDefaults } from "../../data/monster/settings.ts";
import type { AcScale } from "../../rules/monsters/convert.ts";
import { type MonsterDraft, draftOf } from "../../importer/draft.ts";
import type { Note } from "../../importer/notes.ts";
import { directionOf, type PrintedBlock, readStatBlocks } from "../../importer/read.ts";
import { type Conversion, convertBlock } from "../../importer/to-monster.ts";

/** The GM's choices for one stat block. */
interface Choices {
  mends: Partial<MonsterDraft>;
  skipped: boolean;
  /** The id of the actor made from it. */
  actor?: string;
}

export interface ImportEntry extends Conversion {
  index: number;
  block: PrintedBlock;
  draft: MonsterDraft;
  choices: Choices;
}

/** Once its actor has been deleted, a block can be imported again. */
export function actorOf({ choices }: ImportEntry): Actor.Implementation | undefined {
  return game.actors.get(choices.actor ?? "");
}

/** Ticked and not yet created, whether or not it can be. */
export function isWanted(entry: ImportEntry): boolean {
  return !entry.choices.skipped && !actorOf(entry);
}

/** The unresolved notes. One is resolved once the GM has edited its field, or chosen the AC scale that it questions. */
export function openNotes({ block, choices: { mends } }: ImportEntry): Note[] {
  return block.notes.filter(
    ({ code, subject }) => !(subject && subject in mends) && !(code === "loneAscending" && mends.scale),
  );
}

/** The stat blocks of one paste. The GM's choices for a block survive edits to the rest of the text. */
export class Batch {
  text = "";
  game: AcScale | undefined;
  entries: ImportEntry[] = [];
  problems: Note[] = [];
  #choices = new Map<string, Choices>();

  read(): void {
    const options = this.game ? { armorClass: directionOf(this.game) } : {};
    const { blocks, problems } = this.text.trim() ? readStatBlocks(this.text, options) : { blocks: [], problems: [] };
    const seen = new Map<string, number>();
    if (!this.text.trim()) this.#choices.clear();
    this.problems = problems;
    this.entries = blocks.map((block, index) => {
      const text = `${block.stats.name}\n${block.printed}`;
      seen.set(text, (seen.get(text) ?? 0) + 1);
      const key = `${seen.get(text)} ${text}`;
      const choices = this.#choices.get(key) ?? { mends: {}, skipped: false };
      this.#choices.set(key, choices);
      return { index, block, choices, ...this.#convert(block, choices) };
    });
  }

  mend(entry: ImportEntry, mends: object): void {
    Object.assign(entry.choices.mends, mends);
    Object.assign(entry, this.#convert(entry.block, entry.choices));
  }

  /** What the Create button would make. */
  get ready(): ImportEntry[] {
    return this.entries.filter((entry) => entry.monster && isWanted(entry));
  }

  #convert(block: PrintedBlock, { mends }: Choices): Conversion & { draft: MonsterDraft } {
    const draft = draftOf(block, this.game, mends);
    return { draft, monster: undefined, ...convertBlock(block, draft, worldDefaults()) };
  }
}
