import { existsSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { filesUnder } from "./project.ts";

export interface PackDocument {
  _id: string;
  name: string;
  [field: string]: unknown;
}

/** The documents of one pack, from its YAML sources. */
export function packDocuments(pack: string): PackDocument[] {
  const folder = `packs/${pack}`;
  if (!existsSync(folder)) return [];
  return filesUnder(folder, /\.yml$/).map((file) => parse(readFileSync(file, "utf8")));
}
