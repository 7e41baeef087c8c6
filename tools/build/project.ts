import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  packs: { name: string; type: string; path: string }[];
}

export function readJson<T>(path: string): T {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** Every file below a folder whose name matches, in a stable order. */
export function filesUnder(folder: string, name: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => name.test(file))
    .map((file) => join(folder, file))
    .toSorted();
}

/** The version is kept once, in package.json. */
export const manifest: Manifest = {
  ...readJson<Manifest>("system.json"),
  version: readJson<{ version: string }>("package.json").version,
};
