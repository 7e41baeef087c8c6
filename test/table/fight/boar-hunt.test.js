import { describe, expect, onTestFinished, test } from "vitest";
import hunt from "../../cases/boar-hunt.json";
import { openTable } from "../../../stand-in/harness.js";
import { playBoarHunt } from "./boar-hunt.js";
import { actorValue } from "./play.js";

// release.test.js plays it on v14.
describe.each([13])("v%i", (version) => {
  test("a GM and two players fight the published boar hunt by clicks", async () => {
    const table = await openTable({ version, world: "practice" });
    onTestFinished(() => table.close());

    expect(await playBoarHunt(table)).toEqual([28, 22, 22, 13, -1, -6]);

    const gm = await table.join("GM");
    for (const name of ["Snorri", "Ragnar"]) {
      expect(await actorValue(gm, name, "endurance.value")).toBe(12);
      expect(await actorValue(gm, name, "rageDebt")).toBe(0);
    }
    const { result, names } = await gm.evaluate(() => {
      const { archivedRecord, replayFight } = game.system.api;
      const record = archivedRecord(game.journal.contents.at(-1));
      return { result: replayFight(record), names: record.fighters.map(({ id, name }) => [id, name.toLowerCase()]) };
    });
    const renamed = names.reduce((text, [id, name]) => text.replaceAll(id, name), JSON.stringify(result));
    expect(JSON.parse(renamed)).toEqual(hunt.expect);
    expect(table.takeErrors()).toEqual([]);
  });
});
