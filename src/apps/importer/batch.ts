import { worldDefaults } from "../../data/monster/settings.ts";
import type { AcScale } from "../../rules/monsters/convert.ts";
import { type MonsterDraft, draftNotes, draftOf } from "../../importer/draft.ts";
import type { Note } from "../../importer/notes.ts";
import { type PrintedBlock, readStatBlocks } from "../../importer/read.ts";
import { type Conversion, convertBlock } from "../../importer/to-monster.ts";
import { type Choices, ChoiceStore, type Renaming } from "./choices.ts";
import { chosenName, linesAround, type NameChoice, type Picking, sameChoice } from "./naming.ts";

export interface ImportEntry extends Conversion {
  index: number;
  block: PrintedBlock;
  draft: MonsterDraft;
  /** The reader's notes and the conversion's. */
  notes: Note[];
  choices: Choices;
}

/** The names that a choice made on one card would give to others. */
export interface NamingOffer {
  from: ImportEntry;
  names: Map<ImportEntry, string>;
  pick: Picking;
}

/** Once its actor has been deleted, a block can be imported again. */
export function actorOf({ choices }: ImportEntry): Actor.Implementation | undefined {
  return game.actors.get(choices.actor ?? "");
}

/** Ticked and not yet created, whether or not it can be. */
export function isWanted(entry: ImportEntry): boolean {
  return !entry.choices.skipped && !actorOf(entry);
}

/**
 * The unresolved notes. One is resolved once the GM has edited its field, or chosen the AC scale that it questions. A
 * note about what the field now holds stays.
 */
export function openNotes({ notes, choices: { mends } }: ImportEntry): Note[] {
  return notes.filter(({ code, subject }) => {
    if (["offScale", "noAttack", "moveTyped", "diceNotRead"].includes(code)) return true;
    return !(subject && subject in mends) && !(code === "loneAscending" && mends.scale);
  });
}

export function hasOpenName(entry: ImportEntry): boolean {
  return openNotes(entry).some(({ subject }) => subject === "name");
}

/** The stat blocks of one paste. The GM's choices for a block survive edits to the rest of the text. */
export class Batch {
  text = "";
  game: AcScale | undefined;
  entries: ImportEntry[] = [];
  problems: Note[] = [];
  offer: NamingOffer | undefined;
  readonly #choices = new ChoiceStore();

  read(): void {
    const options = { armorClass: this.game };
    const { blocks, problems } = this.text.trim() ? readStatBlocks(this.text, options) : { blocks: [], problems: [] };
    this.problems = problems;
    this.offer = undefined;
    this.entries = this.#choices.match(blocks).map(({ block, choices, index }) => {
      return { index, block, choices, ...this.#convert(block, choices) };
    });
  }

  mend(entry: ImportEntry, mends: object): void {
    Object.assign(entry.choices.mends, mends);
    delete entry.choices.typedFor;
    delete entry.choices.leadBefore;
    if ("name" in mends) this.offer?.names.delete(entry);
    Object.assign(entry, this.#convert(entry.block, entry.choices));
  }

  /** Names an entry from its text, and offers the same choice for those that the GM has not named. */
  name(from: ImportEntry, choice: NameChoice): void {
    const model = linesAround(from.block.around);
    const name = chosenName(model, choice);
    if (!name || actorOf(from)) return;
    // Correcting a name that was marked casts no doubt on those that are not.
    const wasMarked = from.notes.some(({ subject }) => subject === "name");
    if (name !== from.choices.mends.name) this.#rename(from, "own", [[from, name]], { model, choice });
    const others = this.entries
      .filter((entry) => !("name" in entry.choices.mends) && !actorOf(entry) && (!wasMarked || hasOpenName(entry)))
      // The columns of one table share their lines.
      .filter(
        ({ block }) => block.around.above !== from.block.around.above || block.around.body !== from.block.around.body,
      )
      .map((entry) => [entry, sameChoice(model, choice, linesAround(entry.block.around))] as const)
      .filter(([entry, same]) => same && (same !== entry.draft.name || hasOpenName(entry)));
    this.offer = others.length > 0 ? { from, names: new Map(others), pick: { model, choice } } : undefined;
  }

  /** Takes the offer. A name that the GM has typed meanwhile has left it. */
  nameOthers(): void {
    if (!this.offer) return;
    const names = [...this.offer.names].filter(([entry]) => !actorOf(entry));
    this.#rename(this.offer.from, "others", names, this.offer.pick);
    this.offer = undefined;
  }

  /** Takes back a card's last naming of this kind. A name that the GM has set since stays. */
  undoNaming(from: ImportEntry, kind: string): void {
    const { renamings } = from.choices;
    const last = renamings.findLast((each) => each.kind === kind);
    if (!last) return;
    renamings.splice(renamings.indexOf(last), 1);
    const changes = new Map(last.changes.map((change) => [change.choices, change]));
    for (const entry of this.entries) {
      const [change, { mends }] = [changes.get(entry.choices), entry.choices];
      if (!change || actorOf(entry) || mends.name !== change.after) continue;
      delete mends.name;
      this.mend(entry, change.before === undefined ? {} : { name: change.before });
    }
    this.offer = undefined;
  }

  #rename(from: ImportEntry, kind: Renaming["kind"], names: [ImportEntry, string][], pick: Picking): void {
    const changes = names.map(([{ choices }, after]) => ({ choices, before: choices.mends.name, after }));
    from.choices.renamings.push({ kind, changes });
    for (const [entry, name] of names) {
      entry.choices.picked = { ...pick, name };
      this.mend(entry, { name });
    }
  }

  /** What the Create button would make. */
  get ready(): ImportEntry[] {
    return this.entries.filter((entry) => entry.monster && isWanted(entry));
  }

  #convert(block: PrintedBlock, { mends }: Choices): Conversion & Pick<ImportEntry, "draft" | "notes"> {
    const draft = draftOf(block, this.game, mends);
    const notes = [...block.notes, ...draftNotes(block, draft)];
    return { draft, notes, monster: undefined, ...convertBlock(block, draft, worldDefaults()) };
  }
}
