import { mkdir, readdir, writeFile } from "node:fs/promises";
import { merge } from "es-toolkit";
import { REFUSALS } from "../../src/rules/refusals.ts";
import { filesUnder, readJson } from "./project.ts";

/** Each folder of `lang/` is one language, with a file for each part of the system. Foundry loads them as one. */
export async function writeLanguages(): Promise<void> {
  await mkdir("dist/lang");
  for (const code of await readdir("lang")) {
    const parts = filesUnder(`lang/${code}`, /\.json$/).map((file) => readJson<object>(file));
    const strings = parts.reduce(
      (all, part) => merge(all, part),
      code === "en" ? { IRON: { Refusal: { ...REFUSALS } } } : {},
    );
    await writeFile(`dist/lang/${code}.json`, JSON.stringify(strings, null, 2));
  }
}
