/** The few places where the fight's plain data meets Foundry's typed documents. */

/** Any document, as the fight writes to it: by flat paths, which the document types do not allow. */
export interface Writable {
  update(changes: Record<string, unknown>, options?: object): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[], options?: object): Promise<unknown>;
  updateEmbeddedDocuments(name: string, changes: object[]): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
}

export function writable(document: object): Writable {
  return document as Writable;
}

/** Creates a world document under the id that it brings, so that a second try can find it. */
export async function createWithId(name: "ChatMessage" | "JournalEntry", data: object): Promise<void> {
  const type = foundry.documents[name].implementation as unknown as {
    create(data: object, options: object): Promise<unknown>;
  };
  await type.create(data, { keepId: true });
}

export function actorAt(uuid: string | undefined): Actor.Implementation | null {
  const found: unknown = uuid ? foundry.utils.fromUuidSync(uuid) : null;
  return found instanceof foundry.documents.Actor ? (found as Actor.Implementation) : null;
}

/** A stored value under `system`, or the prepared one where none is stored, as with an unhurt monster's Health. */
export function storedValue(document: { _source: object; system: object }, path: string): unknown {
  const { getProperty } = foundry.utils;
  return getProperty(document._source, `system.${path}`) ?? getProperty(document.system, path);
}
