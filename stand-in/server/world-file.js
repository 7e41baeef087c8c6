/** The file in which the practice table keeps its world between runs. */
import { constants, copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as v from "valibot";
import { embeddedIn, WORLD_COLLECTIONS } from "../shared/hierarchy.js";

const documents = (type) => v.array(v.looseObject({ _id: v.string(), ...children(type) }));
const children = (type) =>
  Object.fromEntries(Object.entries(embeddedIn(type)).map(([key, child]) => [key, v.optional(documents(child))]));

const Pack = v.object({ metadata: v.looseObject({ id: v.string(), type: v.string() }), documents: documents() });
const Saved = v.object({
  foundry: v.number(),
  world: v.object({
    ...Object.fromEntries(Object.entries(WORLD_COLLECTIONS).map(([type, key]) => [key, documents(type)])),
    users: v.array(v.looseObject({ _id: v.string(), name: v.string(), role: v.number() })),
    packs: v.array(Pack),
  }),
});

function readIfThere(path) {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (error.code === "ENOENT") return undefined;
    throw new Error(`${path} cannot be read: ${error.message}`, { cause: error });
  }
}

function isRunning(pid) {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}

export class WorldFile {
  /** @param {string} path @param {number} version */
  constructor(path, version) {
    this.path = path;
    this.lock = `${path}.lock`;
    this.version = version;
  }

  /** Takes the file until this process ends. False if another table has it, since each would save over the other. */
  claim() {
    mkdirSync(dirname(this.path), { recursive: true });
    if (isRunning(Number(readIfThere(this.lock)))) return false;
    writeFileSync(this.lock, String(process.pid));
    process.on("exit", () => rmSync(this.lock, { force: true }));
    return true;
  }

  /**
   * Gives nothing where there is no file yet, and changes no file.
   * @returns {{ world?: object, foundry?: number, damage?: string }}
   */
  read() {
    const text = readIfThere(this.path);
    if (text === undefined) return {};
    try {
      const saved = JSON.parse(text);
      const [issue] = v.safeParse(Saved, saved, { abortEarly: true }).issues ?? [];
      return issue ? { damage: `${v.getDotPath(issue) ?? "its top level"} is missing or malformed` } : saved;
    } catch {
      return { damage: "it is not JSON" };
    }
  }

  /** Moves the file to a name that no file has yet, and returns that. */
  setAside(label) {
    for (let number = 1; ; number++) {
      const path = `${this.path}.${label}-${number}`;
      try {
        copyFileSync(this.path, path, constants.COPYFILE_EXCL);
      } catch (error) {
        if (error.code === "EEXIST") continue;
        throw error;
      }
      rmSync(this.path);
      return path;
    }
  }

  /** Whole or not at all: a crash half-way leaves the last save as it was. */
  write(world) {
    const draft = `${this.path}.saving`;
    writeFileSync(draft, JSON.stringify({ foundry: this.version, world }), { flush: true });
    renameSync(draft, this.path);
  }
}
