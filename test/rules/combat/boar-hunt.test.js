import { expect, test } from "vitest";
import { replayFight, RULESETS } from "../../../dist/rules.js";
import hunt from "../../cases/boar-hunt.json";

test("the published boar hunt replays in the built rules", () => {
  expect(replayFight(hunt.record)).toStrictEqual(hunt.expect);
});

test.each(Object.keys(RULESETS))("it is legal, with the same numbers, in the %s rule set", (id) => {
  expect(replayFight({ ...hunt.record, options: RULESETS[id] })).toStrictEqual(hunt.expect);
});

test("a replay leaves its record as it was", () => {
  const record = structuredClone(hunt.record);
  replayFight(record);
  expect(record).toStrictEqual(hunt.record);
});
