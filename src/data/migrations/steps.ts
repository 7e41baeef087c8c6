import { isData, type Data } from "./stored.ts";

export interface Step {
  /** The format that it leads to, from the one before. */
  to: number;
  /**
   * Changes a copy of one document's `system`. An unlinked token holds only the keys in which it differs from its
   * actor, so convert the keys that are there and fill in none.
   */
  migrate(system: Data, document: { documentName: string; type: string }): void;
}

const TAG_FIELDS = ["tags", "bane", "bypass", "kinds", "habitats", "tag"];

function tidyTag(tag: unknown): unknown {
  return typeof tag === "string" ? tag.trim().toLowerCase() : tag;
}

/** The rules match tags in lower case. Sheets store them so, but a macro or a hand-written file may not have. */
function tidyTags(data: Data): void {
  for (const [key, value] of Object.entries(data)) {
    if (isData(value)) tidyTags(value);
    else if (TAG_FIELDS.includes(key)) data[key] = Array.isArray(value) ? value.map(tidyTag) : tidyTag(value);
  }
}

/** One step for each format, in order, up to DATA_FORMAT. Format 0 is data that no release wrote. */
export const STEPS: readonly Step[] = [
  {
    to: 1,
    migrate(system, { documentName }) {
      if (documentName === "Actor" || documentName === "Item") tidyTags(system);
    },
  },
];
