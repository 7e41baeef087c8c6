import { copyFile, mkdir, readdir, readFile } from "node:fs/promises";
import { filesUnder, readJson } from "./project.ts";

/** The packages that the scripts or the styles import, and that are therefore shipped inside them. */
async function shippedPackages(): Promise<string[]> {
  const { dependencies, devDependencies } = readJson<Record<string, object>>("package.json");
  const files = [...filesUnder("src", /\.ts$/), ...filesUnder("styles", /\.css$/)];
  const source = (await Promise.all(files.map((file) => readFile(file, "utf8")))).join("\n");
  return Object.keys({ ...dependencies, ...devDependencies }).filter((name) =>
    new RegExp(`(from |import |url\\()["']?([./]*node_modules/)?${name}["'/]`).test(source),
  );
}

/** Ships the licence of each bundled font and library, as those licences ask. */
export async function writeLicenses(): Promise<void> {
  await mkdir("dist/licenses", { recursive: true });
  for (const name of await shippedPackages()) {
    const licence = (await readdir(`node_modules/${name}`)).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} is shipped, but has no licence file to ship with it.`);
    await copyFile(`node_modules/${name}/${licence}`, `dist/licenses/${name.replace(/^@.*\//, "")}.txt`);
  }
}
