/** Links the built system into a real Foundry: `npm run link -- <Foundry data folder>`. */
import { existsSync, lstatSync, mkdirSync, statSync, symlinkSync, unlinkSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { manifest } from "./build/project.ts";

/** A path as people paste it: in quotes, split at its spaces, or starting with `~`. npm runs scripts elsewhere. */
function folderFrom(words: string[]): string {
  const typed = words
    .join(" ")
    .trim()
    .replace(/^["'“‘]|["'”’]$/g, "");
  if (!typed) throw new Error("Name your Foundry data folder: npm run link -- <folder>");
  return resolve(process.env.INIT_CWD ?? ".", typed.replace(/^~(?=$|[\\/])/, homedir()));
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Takes the user data folder, its `Data`, or `Data/systems`. */
function systemsFolder(folder: string): string {
  if (!isFolder(folder)) throw new Error(`There is no folder at ${folder}.`);
  if (isFolder(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "Data") return join(folder, "systems");
  if (basename(folder) === "systems" && basename(dirname(folder)) === "Data") return folder;
  throw new Error(
    `${folder} holds no Data folder. Foundry shows the right one as User Data Path, in its Configuration.`,
  );
}

function link(words: string[]): string {
  const systems = systemsFolder(folderFrom(words));
  const path = join(systems, manifest.id);
  if (!existsSync("dist/system.json")) throw new Error("The system is not built yet. Run: npm run setup");
  const existing = lstatSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isSymbolicLink())
    throw new Error(`${path} is already there and is not a link. Move it away, or uninstall that copy, and try again.`);
  if (existing) unlinkSync(path);
  mkdirSync(systems, { recursive: true });
  // Windows lets anyone make a junction, but only an administrator a symbolic link.
  symlinkSync(resolve("dist"), path, "junction");
  return path;
}

try {
  console.log(`Linked ${link(process.argv.slice(2))}. Restart Foundry, then create a world with this system.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
