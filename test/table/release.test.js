import { unzipSync } from "fflate";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { filesUnder, manifest } from "../../tools/build/project.ts";
import { releaseAddresses } from "../../tools/packaging/addresses.ts";
import { writeRelease } from "../../tools/packaging/archive.ts";
import { openTable } from "../../stand-in/harness.js";
import { playBoarHunt } from "./fight/boar-hunt.js";

it("ships one script, which asks for no other", async () => {
  // rules.js is for Node. Foundry never loads it.
  expect(filesUnder("dist", /\.js$/).toSorted()).toEqual([join("dist", "iron-threshold.js"), join("dist", "rules.js")]);
  expect(manifest.esmodules).toEqual(["iron-threshold.js"]);
  const script = await readFile("dist/iron-threshold.js", "utf8");
  expect(script.match(/\bimport\(|import\.meta\.url/g)).toBeNull();
});

it("plays the boar hunt in a new world, from the release zip unpacked into an empty systems folder", async () => {
  const folder = await mkdtemp(join(tmpdir(), "iron-threshold-data-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const zip = await writeRelease(releaseAddresses("https://example.org", manifest), join(folder, "release"));
  for (const [path, bytes] of Object.entries(unzipSync(await readFile(zip)))) {
    const file = join(folder, "systems", path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, bytes);
  }

  const table = await openTable({ system: join(folder, "systems", manifest.id), world: "practice", ruleset: null });
  onTestFinished(() => table.close());
  // The published hunt has its own ranges, so it is played without the map.
  await (
    await table.join("GM")
  ).evaluate(() => game.settings.set("iron-threshold", "moveTokens", false).then(() => {}));
  expect(await playBoarHunt(table)).toEqual([28, 22, 22, 13, -1, -6]);
  const gm = await table.join("GM");
  const { options } = await gm.evaluate(() => game.system.api.archivedRecord(game.journal.contents.at(-1)));
  expect(options).toMatchObject(RULESETS.standard);
  expect(await gm.evaluate(() => game.system.download)).toBe(
    `https://example.org/iron-threshold-${manifest.version}.zip`,
  );
}, 300_000);
