import { existsSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { rulesJournal } from "./journal.ts";
import { filesUnder } from "./project.ts";

export interface PackDocument {
  _id: string;
  name: string;
  [field: string]: unknown;
}

/** An actor's item may be `copyOf` an id in the items pack, with any `system` fields that differ. */
interface ItemCopy {
  copyOf?: string;
  system?: object;
}

function withCopiedItems(actor: PackDocument): PackDocument {
  const carried: ItemCopy[] = Array.isArray(actor.items) ? actor.items : [];
  if (!carried.some(({ copyOf }) => copyOf)) return actor;
  const originals = packDocuments("items");
  const items = carried.map(({ copyOf, ...own }, index) => {
    const original = originals.find(({ _id }) => _id === copyOf);
    if (copyOf && !original) throw new Error(`"${actor.name}" carries ${copyOf}, which is not in the items pack.`);
    return {
      sort: (index + 1) * 100_000,
      ...original,
      ...own,
      system: Object.assign({}, original?.system, own.system),
    };
  });
  return { ...actor, items };
}

/** The documents of one pack, from its YAML sources. The rules journal comes from the manual. */
export function packDocuments(pack: string): PackDocument[] {
  if (pack === "rules") return [rulesJournal()];
  const folder = `packs/${pack}`;
  if (!existsSync(folder)) return [];
  return filesUnder(folder, /\.yml$/).map((file) => withCopiedItems(parse(readFileSync(file, "utf8"))));
}
