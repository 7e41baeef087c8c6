import * as v from "valibot";
import { ROLLED_HITS, SAVE_KINDS } from "../../fighter.ts";
import { TEMPERAMENTS } from "../monster.ts";

/*
 * An old-school block has no words for wards, seals or abilities, so a copied monster carries them as one line of JSON.
 * Only its shape is checked here; the data model checks each part when the actor is created.
 */

export const DATA_LABEL = "Iron Threshold data";

const number = v.optional(v.number());
const words = v.optional(v.array(v.string()));
const flag = v.optional(v.boolean());
const parts = v.optional(v.record(v.string(), v.looseObject({})));

const WEAPON = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/i)),
  name: v.optional(v.string()),
  ranged: flag,
  count: number,
  attackBonus: number,
  damageBonus: number,
  tags: words,
  bane: words,
  armorCap: number,
  sneak: number,
  uses: number,
  stowed: flag,
  rolled: v.optional(
    v.object({
      formula: v.string(),
      cost: v.number(),
      reload: number,
      hit: v.picklist(ROLLED_HITS),
      save: v.optional(v.picklist(SAVE_KINDS)),
    }),
  ),
});

const EXTRAS = v.object({
  /** The Attacks line as it was copied. If that has since been edited, `weapons` is out of date. */
  line: v.string(),
  weapons: v.array(WEAPON),
  system: v.object({
    wards: parts,
    seals: parts,
    abilities: parts,
    sealsInOrder: flag,
    kinds: words,
    hitDie: number,
    superDie: number,
    temperament: v.optional(v.picklist(TEMPERAMENTS)),
  }),
});

export type Extras = v.InferOutput<typeof EXTRAS>;

/** Inside its strings, whatever a word processor or Markdown might change is escaped, and so is a closing brace. */
export function extrasLine(extras: Extras): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(extras).replace(/"((?:[^"\\]|\\.)*)"/g, (_, text: string) => {
    const safe = text.replace(/\\.|[^\w .,:;()+-]|_|(?<= ) /g, (found) =>
      found === '\\"' ? escape('"') : found.startsWith("\\") ? found : escape(found),
    );
    return `"${safe}"`;
  });
  return `${DATA_LABEL}: ${json}`;
}

const DATA_LINE = new RegExp(
  `${DATA_LABEL}:[*_\\s]{0,9}(\\{[^]*?)(?:(\\})[*_\\s]{0,9}?$|(?=\\n\\r?\\n)|(?![^]))`,
  "gim",
);

/** Takes each line of data out of the text, leaving its place in `extras`. A damaged one is undefined. */
export function liftExtras(pasted: string): { text: string; extras: (Extras | undefined)[] } {
  const extras: (Extras | undefined)[] = [];
  const text = pasted.replace(DATA_LINE, (_, json: string, brace = "") => {
    extras.push(readExtras(json + brace));
    return `${DATA_LABEL}: ${extras.length - 1}`;
  });
  return { text, extras };
}

function readExtras(json: string): Extras | undefined {
  const plain = json
    .replace(/[“”″]/g, '"')
    .replace(/\p{Pd}/gu, "-")
    .replace(/\s+/g, " ");
  try {
    return v.parse(EXTRAS, JSON.parse(plain));
  } catch {
    return undefined;
  }
}
