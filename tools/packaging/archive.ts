import { zipSync, type Zippable } from "fflate";
import { mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { filesUnder, readJson, type Manifest } from "../build/project.ts";
import { zipName, type Addresses } from "./addresses.ts";

/** Types serve only the npm package, and LevelDB makes its lock and its diary afresh. */
const LEFT_OUT = /^types\/|^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

/** Writes the manifest and the zip of the built system into an emptied `folder`, and resolves with the zip's path. */
export async function writeRelease(addresses: Addresses, folder: string): Promise<string> {
  const built = readJson<Manifest>("dist/system.json");
  const manifest = Buffer.from(JSON.stringify({ ...built, ...addresses }, null, 2));

  // One top folder, named for the system, so that the zip can also be unpacked straight into Data/systems.
  const entries: Zippable = {};
  for (const file of filesUnder("dist", /./)) {
    const path = relative("dist", file).replaceAll(sep, "/");
    if (!LEFT_OUT.test(path) && (await stat(file)).isFile()) entries[`${built.id}/${path}`] = await readFile(file);
  }
  entries[`${built.id}/system.json`] = manifest;

  const zip = join(folder, zipName(built));
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "system.json"), manifest);
  await writeFile(zip, zipSync(entries));
  return zip;
}
