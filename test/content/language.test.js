import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { REFUSALS } from "../../src/rules/refusals.ts";
import { filesUnder, readJson } from "../../tools/build/project.ts";

function flatten(strings, prefix) {
  return Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "string" ? [[`${prefix}.${key}`, value]] : flatten(value, `${prefix}.${key}`),
  );
}

const strings = new Map(flatten(readJson("dist/lang/en.json").IRON, "IRON"));
const keys = [...strings.keys()];

/** Every `IRON.…` in the sources. One that ends in a dot or runs into a variable is the start of a built key. */
const uses = ["src", "templates", "assets"]
  .flatMap((folder) => filesUnder(folder, /\.(ts|hbs|json)$/))
  .flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/\b(IRON\.[\w.-]+)(\$\{)?/g)].map(([, text, variable]) => ({
      file,
      text,
      open: Boolean(variable) || text.endsWith("."),
    })),
  );

/** A closed use is a whole key, or a section given to Foundry as a prefix (tabs, field labels). */
function reaches({ text, open }, key) {
  return open ? key.startsWith(text) : key === text || key.startsWith(`${text}.`);
}

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].toSorted((a, b) => a.localeCompare(b));

describe("the English strings", () => {
  it("hold every key that the code and templates use", () => {
    expect(uses.length).toBeGreaterThan(0);
    const missing = uses.filter((use) => !keys.some((key) => reaches(use, key)));
    expect(missing.map(({ file, text }) => `${file}: ${text}`)).toEqual([]);
  });

  it("hold no key that nothing uses", () => {
    expect(keys.filter((key) => !uses.some((use) => reaches(use, key)))).toEqual([]);
  });

  it("word every refusal as the rules do", () => {
    expect(readJson("dist/lang/en.json").IRON.Refusal).toMatchObject(REFUSALS);
  });

  it("name every document type", () => {
    const { TYPES } = readJson("dist/lang/en.json");
    for (const [document, types] of Object.entries(readJson("system.json").documentTypes))
      expect(Object.keys(TYPES[document]).toSorted()).toEqual(Object.keys(types).toSorted());
  });
});

it.each(readJson("system.json").languages)("$name ships, with English's keys and placeholders", ({ path }) => {
  const translated = flatten(readJson(`dist/${path}`).IRON, "IRON");
  const strays = translated.filter(
    ([key, text]) => !text || !strings.has(key) || `${placeholders(text)}` !== `${placeholders(strings.get(key))}`,
  );
  expect(strays).toEqual([]);
});
