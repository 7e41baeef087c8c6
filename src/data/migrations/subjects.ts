/** Finds what a migration must look at. */
import { t } from "../../compat/i18n.ts";
import { formatIn } from "./repair.ts";
import { dataAt, isData, repairsOf, schemaOf, type Data, type Repair, type Stored } from "./stored.ts";

/** One document's own data. Each method reads it again, so a write is based on the current data. */
export interface MigrationSubject {
  document: Stored;
  name: string;
  /** The id of the world actor whose format an unlinked token shares until it has one of its own. */
  base?: string;
  exists(): boolean;
  system(): Data;
  format(): number;
  unsaved(): Repair[];
}

type Holder = Stored & { collection?: { has(id: string): boolean } | null; pack?: string | null };

function subject(document: Holder, name = document.name || document.documentName): MigrationSubject {
  const system = (): Data => dataAt(document._source, "system");
  return {
    document,
    name,
    system,
    // A pack drops loaded documents from its cache after a while, so those are assumed to exist.
    exists: () => Boolean(document.pack) || document.collection?.has(document.id ?? "") !== false,
    format: () => formatIn(system().format),
    unsaved: () => repairsOf(document._source).filter(({ saved }) => !saved),
  };
}

function ours(subjects: MigrationSubject[]): MigrationSubject[] {
  return subjects.filter(({ document }) => schemaOf(document.documentName, document.type));
}

function within(name: string, place: string): string {
  return t("IRON.Migration.Within", { name, place });
}

export function itemSubjects(item: Item.Implementation): MigrationSubject[] {
  return ours([subject(item)]);
}

export function actorSubjects(actor: Actor.Implementation): MigrationSubject[] {
  return ours([...actor.items.map((item) => subject(item, within(item.name, actor.name))), subject(actor)]);
}

/** An unlinked token keeps only its differences from its actor (foundryvtt#10353), and only those are migrated. */
function tokenSubjects(token: TokenDocument.Implementation, scene: Scene.Implementation): MigrationSubject[] {
  const { actor } = token;
  if (token.actorLink || !actor) return [];
  const name = within(token.name, scene.name);
  const system = (): Data => dataAt(token.toObject(), "delta.system");
  const { items } = dataAt(token.toObject(), "delta");
  const ownItems = (Array.isArray(items) ? items : [])
    .filter(isData)
    .flatMap(({ _id }) => actor.items.get(String(_id)) ?? []);
  const whole = subject(actor, name);
  const own: MigrationSubject = {
    ...whole,
    base: token.actorId ?? undefined,
    system,
    exists: () => scene.tokens.has(token.id ?? ""),
    format: () => formatIn(system().format ?? whole.system().format),
    // Repairs at paths outside the delta belong to the base actor.
    unsaved: () => whole.unsaved().filter(({ path }) => foundry.utils.hasProperty(system(), path)),
  };
  const differs = Object.keys(system()).length > 0;
  return ours([...ownItems.map((item) => subject(item, within(item.name, name))), ...(differs ? [own] : [])]);
}

export function sceneSubjects(scene: Scene.Implementation): MigrationSubject[] {
  return scene.tokens.contents.flatMap((token) => tokenSubjects(token, scene));
}

/** Cards and combatants come first, so a Combat in the new format implies that they are migrated too. */
export function fightSubjects(): MigrationSubject[] {
  return ours([
    ...game.messages.map((message) => subject(message, t("IRON.Migration.Card"))),
    ...game.combats.contents.flatMap((combat) => [
      ...combat.combatants.map((combatant) => subject(combatant)),
      subject(combat, t("IRON.Migration.Fight")),
    ]),
  ]);
}

export function packedSubjects(document: unknown): MigrationSubject[] {
  if (document instanceof foundry.documents.Actor) return actorSubjects(document);
  if (document instanceof foundry.documents.Item) return itemSubjects(document);
  return document instanceof foundry.documents.Scene ? sceneSubjects(document) : [];
}
