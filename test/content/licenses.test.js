import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, it } from "vitest";
import { filesUnder, readJson } from "../../tools/build/project.ts";

const credits = readFileSync("dist/assets/CREDITS.md", "utf8");

it("ships each font with its licence and its credit", () => {
  const families = new Set(filesUnder("dist", /\.woff2?$/).map((file) => basename(file).replace(/-latin.*/, "")));
  expect(families.size).toBeGreaterThan(0);
  for (const family of families) {
    expect(readFileSync(`dist/licenses/${family}.txt`, "utf8")).toMatch(/SIL Open Font License/i);
    expect(credits).toContain(`licenses/${family}.txt`);
  }
});

it("credits the icons under the licence that their package states", () => {
  const { license } = readJson("node_modules/@iconify-json/game-icons/info.json");
  expect(credits).toMatch(new RegExp(`game-icons\\.net.*${license.title}`));
});

it("ships the licence of every library in the scripts", () => {
  const sources = filesUnder("dist", /\.js\.map$/).flatMap((file) => readJson(file).sources);
  const libraries = sources.flatMap((path) => /node_modules\/(?:@[^/]+\/)?([^/]+)/.exec(path)?.[1] ?? []);
  expect(libraries.filter((name) => !existsSync(`dist/licenses/${name}.txt`))).toEqual([]);
});
