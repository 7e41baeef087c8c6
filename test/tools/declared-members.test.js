import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const OURS = ["constructor", "documentFor", "changesFor"];

const read = (file) => readFileSync(`src/apps/${file}`, "utf8");

test("each member of Foundry's that is declared by hand is one that the type checker looks for", () => {
  const classes = (read("base.ts") + read("redraw/mixin.ts")).match(/declare class [^]*?\n}/g).join("\n");
  const declared = [...classes.matchAll(/^ {2}(?:(?:static|protected|readonly|get) )*(\w+)[(:?<]/gm)].map(
    ([, name]) => name,
  );
  expect(declared).toContain("_replaceHTML");
  const checked = read("base-members.ts");
  expect(declared.filter((name) => !OURS.includes(name) && !checked.includes(`["${name}"]`))).toEqual([]);
});
