/** A document with loosely typed write methods. The system updates by dotted paths, which the document types reject. */
export interface Writable {
  update(changes: object, options?: object): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[], options?: object): Promise<unknown[] | undefined>;
  updateEmbeddedDocuments(name: string, changes: object[]): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
}

export function writable(document: object): Writable {
  return document as Writable;
}
