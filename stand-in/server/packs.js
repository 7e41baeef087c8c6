/** Reads a system's compiled LevelDB packs. */
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const known = new Map();

export async function readManifest(system) {
  try {
    return JSON.parse(await readFile(join(system, "system.json"), "utf8"));
  } catch (cause) {
    throw new Error(`There is no built system in ${resolve(system)}. Run "npm run build" first.`, { cause });
  }
}

/** Opening a LevelDB changes its files, so each pack is read from a copy. */
async function extract(system) {
  const scratch = await mkdtemp(join(tmpdir(), "iron-threshold-packs-"));
  const packs = {};
  try {
    for (const { name, path = `packs/${name}` } of (await readManifest(system)).packs ?? []) {
      packs[name] = [];
      await cp(join(system, path), join(scratch, name), { recursive: true });
      await extractPack(join(scratch, name), join(scratch, "unused"), {
        transformEntry(entry) {
          packs[name].push(JSON.parse(JSON.stringify(entry, (key, value) => (key === "_key" ? undefined : value))));
          return false;
        },
      });
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return packs;
}

/** The documents of every pack, by pack name. A test run extracts dist/ once and passes the file on. */
export function readPacks(system) {
  const folder = resolve(system);
  const shared = folder === resolve("dist") && process.env.STAND_IN_PACKS;
  if (!known.has(folder)) known.set(folder, shared ? readFile(shared, "utf8").then(JSON.parse) : extract(folder));
  return known.get(folder);
}
