import { expect, test } from "vitest";
import { completeMonster } from "../../../src/rules/monsters/monster.ts";
import { RANK_IDS, rankThreshold } from "../../../src/rules/monsters/ranks.ts";
import { printedNumbers, rescaled } from "../../../src/rules/monsters/rescale.ts";

const troll = completeMonster({
  supernatural: true,
  rank: "B",
  shd: 4,
  shp: { value: 21, max: 21 },
  thold: 9,
  threat: "An even fight.",
  wards: { eye: { type: "weakPoint", threshold: 3 }, hide: { type: "reduction", amount: 4 } },
  seals: { dawn: { lowers: 2 } },
  abilities: { howl: { trigger: "lostShp", moreThan: 6 }, knit: { trigger: "roundEnd", target: "self", heals: 2 } },
});
const numbers = (monster) => ({ ...monster, paired: "" });

test("the standard ranks have five times the THOLD, whatever the scale setting", () => {
  expect(RANK_IDS.map((rank) => rankThreshold(rank, { ruleset: "standard", scale: "bx" }))).toEqual([30, 40, 50, 60]);
});

test("thresholds are multiplied, SHP is SHD, and what meets a blow's damage is left alone", () => {
  expect(rescaled(troll, "standard")).toMatchObject({
    ruleset: "standard",
    thold: 45,
    shp: { value: 4, max: 4 },
    threat: "",
    wards: { eye: { threshold: 15 }, hide: { amount: 4 } },
    seals: { dawn: { lowers: 10 } },
    abilities: { howl: { moreThan: 1 }, knit: { heals: 1 } },
  });
});

test("there and back loses nothing, and the printed numbers are the old ones", () => {
  const standard = rescaled(troll, "standard");
  expect(numbers(rescaled(standard, "classic"))).toEqual(numbers(troll));
  expect(printedNumbers(standard)).toEqual({ shp: 21, thold: 9 });
});

test("a number that was edited since follows the scale, and the rest come back", () => {
  const edited = { ...rescaled(troll, "standard"), thold: 62 };
  const classic = rescaled(edited, "classic");
  expect([classic.thold, classic.shp.max, rescaled(classic, "standard").thold]).toEqual([12, 21, 62]);
});

test("wounds keep their share, and rounding kills nothing", () => {
  const left = (value) => rescaled({ ...troll, shp: { value, max: 21 } }, "standard").shp.value;
  expect([0, 1, 11, 21].map(left)).toEqual([0, 1, 3, 4]);
});

test("there and back heals no wound, from either side", () => {
  const standard = rescaled(troll, "standard");
  for (const [monster, to] of [
    [troll, "standard"],
    [standard, "classic"],
  ])
    for (let value = 0; value <= monster.shp.max; value++) {
      const shp = { ...monster.shp, value };
      expect(rescaled(rescaled({ ...monster, shp }, to), monster.ruleset).shp).toEqual(shp);
    }
});

test("a wound taken between conversions counts", () => {
  const standard = rescaled({ ...troll, shp: { value: 12, max: 21 } }, "standard");
  expect(rescaled({ ...standard, shp: { value: 1, max: 4 } }, "classic").shp.value).toBe(6);
});

test("an edit to the standard numbers leaves the printed ones", () => {
  const edited = { ...rescaled(troll, "standard"), thold: 62, shp: { value: 7, max: 7 } };
  expect(printedNumbers(edited)).toEqual({ shp: 21, thold: 9 });
});

test("pairs that cannot be read are ignored", () => {
  expect(rescaled({ ...troll, paired: "{oops" }, "standard").thold).toBe(45);
});
