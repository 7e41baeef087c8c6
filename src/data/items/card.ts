import { format, text, type TextField, type WholeField } from "../fields.ts";

type Schema = { format: WholeField; item: TextField };

/** A chat card that shows an item or its use. Its content is a snapshot, as the item may be spent or given away. */
export class ItemCardModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    // `item` is a UUID, for modules and macros.
    return { format: format(), item: text() };
  }
}
