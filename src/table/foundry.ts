/** The few places where the fight's plain data meets Foundry's typed documents. */

/** Creates a world document with the `_id` in its data, so that a retry can find it. */
export async function createWithId(name: "ChatMessage" | "JournalEntry", data: object): Promise<void> {
  const type = foundry.documents[name].implementation as unknown as {
    create(data: object, options: object): Promise<unknown>;
  };
  await type.create(data, { keepId: true });
}

export async function updateMessages(updates: object[]): Promise<void> {
  const type = foundry.documents.ChatMessage.implementation as unknown as {
    updateDocuments(updates: object[]): Promise<unknown>;
  };
  await type.updateDocuments(updates);
}

export function actorAt(uuid: string | undefined): Actor.Implementation | null {
  const found: unknown = uuid ? foundry.utils.fromUuidSync(uuid) : null;
  return found instanceof foundry.documents.Actor ? (found as Actor.Implementation) : null;
}
