/** Builds `dist/`: the installable system, plus the rules as a library. */
import { execSync } from "node:child_process";
import { cp, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { bundleRules, bundleSystem } from "./build/bundles.ts";
import { writeIcons } from "./build/icons.ts";
import { writeLicenses } from "./build/licenses.ts";
import { compilePacks } from "./build/packs.ts";
import { manifest, readJson } from "./build/project.ts";

await rm("dist", { recursive: true, force: true });
await mkdir("dist/lang", { recursive: true });
await Promise.all([bundleSystem(), bundleRules(), compilePacks(), writeIcons(), writeLicenses()]);
for (const path of ["templates", "assets", "LICENSE"]) await cp(path, `dist/${path}`, { recursive: true });
await writeFile("dist/system.json", JSON.stringify(manifest, null, 2));

type Strings = Record<string, Record<string, object>>;
const strings: Strings = {};
for (const file of await readdir("lang"))
  for (const [root, part] of Object.entries(readJson<Strings>(`lang/${file}`)))
    for (const [name, section] of Object.entries(part))
      (strings[root] ??= {})[name] = typeof section === "string" ? section : { ...strings[root][name], ...section };
await writeFile("dist/lang/en.json", JSON.stringify(strings, null, 2));

execSync("npx tsc -p src/rules --noCheck", { stdio: "inherit" });
