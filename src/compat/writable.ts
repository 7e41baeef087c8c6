/** Any document, as the system writes to it: by flat paths, which the document types do not allow. */
export interface Writable {
  update(changes: object, options?: object): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[], options?: object): Promise<unknown[] | undefined>;
  updateEmbeddedDocuments(name: string, changes: object[]): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
}

export function writable(document: object): Writable {
  return document as Writable;
}
