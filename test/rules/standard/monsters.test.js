import { describe, expect, test } from "vitest";
import { draftOf } from "../../../src/importer/draft.ts";
import { readStatBlocks } from "../../../src/importer/read.ts";
import { convertBlock } from "../../../src/importer/to-monster.ts";
import { writeStatBlock } from "../../../src/importer/write.ts";
import { hazards } from "../../../src/rules/harm/hazards.ts";
import { roundsBetween } from "../../../src/rules/harm/seal-clock.ts";
import { forgeMonster } from "../../../src/rules/monsters/forge/forge.ts";
import { completeMonster, WORLD_DEFAULTS } from "../../../src/rules/monsters/monster.ts";
import { raisedForm } from "../../../src/rules/monsters/raise.ts";
import { RANK_IDS } from "../../../src/rules/monsters/ranks.ts";
import { arrived, printedNumbers, rescaled } from "../../../src/rules/monsters/rescale.ts";
import { afterRounds, elapsedAfter, roundsLeft } from "../../../src/rules/monsters/sealing.ts";
import { RULESETS } from "../../../src/rules/rulesets.ts";
import { packDocuments } from "../../../tools/build/pack-sources.ts";
import { readJson } from "../../../tools/build/project.ts";

const CLASSIC = WORLD_DEFAULTS;
const STANDARD = { ...WORLD_DEFAULTS, ruleset: "standard" };
const bestiary = packDocuments("bestiary").map(({ name, system }) => ({ name, monster: completeMonster(system) }));

test("the GM is told of every house rule of the standard rule set", () => {
  const told = Object.keys(readJson("lang/en/rulesets.json").IRON.Ruleset.Rule);
  expect(["scale", ...Object.keys(RULESETS.standard)].filter((id) => !told.includes(id))).toEqual([]);
});

describe("a bestiary monster", () => {
  test("arrives in a classic world as it is printed", () => {
    for (const { monster } of bestiary) expect(arrived(monster, CLASSIC)).toEqual({ ...monster, followsWorld: false });
  });

  test("arrives in a standard world with its printed numbers to hand, and is not converted twice", () => {
    for (const { name, monster } of bestiary) {
      const standard = arrived(monster, STANDARD);
      expect([standard.ruleset, printedNumbers(standard)], name).toEqual([
        "standard",
        { shp: monster.shp.max, thold: monster.thold },
      ]);
      expect(arrived(standard, CLASSIC)).toBe(standard);
    }
  });
});

test("the world's mode and hit-dice variant bear on the printed numbers", () => {
  const monster = completeMonster({
    ruleset: "standard",
    supernatural: true,
    shd: 4,
    shp: { value: 4, max: 4 },
    thold: 30,
  });
  expect(printedNumbers(monster, STANDARD)).toEqual({ shp: 18, thold: 6 });
  expect(printedNumbers(monster, { ...STANDARD, hitDiceVariant: true })).toEqual({ shp: 4, thold: 8 });
});

test("a new rank has its seals on top in standard, and forgets the old rank's printed numbers", () => {
  const classic = completeMonster({
    supernatural: true,
    shd: 3,
    shp: { value: 9, max: 9 },
    seals: { a: { lowers: 2 } },
  });
  expect(raisedForm(classic, "B", CLASSIC).thold).toBe(8);
  const standard = rescaled(classic, "standard");
  const raised = { ...standard, ...raisedForm(standard, "B", STANDARD) };
  expect([raised.thold, printedNumbers(raised)]).toEqual([50, { shp: 13, thold: 10 }]);
});

describe("a forged foe", () => {
  const forged = (rank, world) => completeMonster(forgeMonster({ rank, theme: "rime", seed: 5 }, world).system);

  test("is down to its standard rank once both seals are broken", () => {
    const foes = RANK_IDS.map((rank) => forged(rank, STANDARD));
    expect(foes.map(({ thold, seals }) => thold - seals.bane.lowers - seals.rite.lowers)).toEqual([30, 40, 50, 60]);
    expect(foes.map(({ shp }) => shp.max)).toEqual(foes.map(({ shd }) => shd));
    expect(foes[0].weakness.text).toContain("lowers THOLD by 10.");
  });

  test.each(RANK_IDS)("of rank %s converts to the foe that the other rule set forges", (rank) => {
    const [classic, standard] = [CLASSIC, STANDARD].map((world) => forged(rank, world));
    expect(rescaled(classic, "standard")).toEqual({ ...standard, paired: expect.any(String) });
    expect(rescaled(standard, "classic")).toEqual({ ...classic, paired: expect.any(String) });
  });
});

describe("an imported monster", () => {
  function imported(text, world) {
    const [block] = readStatBlocks(text).blocks;
    return completeMonster(convertBlock(block, draftOf(block), world).monster.system);
  }

  test("is on the world's scale, and remembers what was printed", () => {
    const text = "Ghoul King: AC 14, SHD 3, SHP 11, THOLD 7, claws 1d6, Morale 9";
    expect(imported(text, CLASSIC)).toMatchObject({ ruleset: "classic", shp: { max: 11 }, thold: 7 });
    const standard = imported(text, STANDARD);
    expect(standard).toMatchObject({ ruleset: "standard", shp: { value: 3, max: 3 }, thold: 35 });
    expect(printedNumbers(standard)).toEqual({ shp: 11, thold: 7 });
  });

  test("comes back from a copied block with its standard numbers and its clock", () => {
    const numbers = { shd: 3, shp: { value: 2, max: 2 }, thold: 47, seals: { a: { lowers: 12, timed: true } } };
    const sealClock = { amount: 2, unit: "hours", elapsed: 7 };
    const monster = completeMonster({ ruleset: "standard", supernatural: true, ...numbers, sealClock });
    const text = writeStatBlock("Hag", monster, []);
    expect(text).toContain("THOLD: 9\n");
    expect(imported(text, STANDARD)).toMatchObject({ ...numbers, sealClock: { ...sealClock, elapsed: 0 } });
    expect(imported(text.replace("THOLD: 9", "THOLD: 4"), STANDARD).thold).toBe(20);
  });
});

describe("a seal clock outside a fight", () => {
  const seals = { well: { timed: true, broken: true }, oath: { timed: true }, name: { broken: true } };
  const hag = completeMonster({ supernatural: true, seals, sealClock: { amount: 1, unit: "hours" } });
  const broken = (monster) => Object.keys(seals).filter((id) => monster.seals[id].broken);

  test("mends the timed seals, and no other, when its time is up", () => {
    const late = afterRounds(hag, 359);
    expect([roundsLeft(late), broken(late)]).toEqual([1, ["well", "name"]]);
    const mended = afterRounds(late, 1);
    expect([roundsLeft(mended), broken(mended), mended.sealClock.elapsed]).toEqual([null, ["name"], 0]);
  });

  test("gives back no more time than has passed", () => {
    expect([-4, -400].map((rounds) => roundsLeft(afterRounds(afterRounds(hag, 10), rounds)))).toEqual([354, 360]);
  });

  test("starts afresh once the set is whole or all broken", () => {
    const running = afterRounds(hag, 10);
    const toggled = (id) => ({ ...hag.seals, [id]: { ...hag.seals[id], broken: !hag.seals[id].broken } });
    expect(["well", "oath", "name"].map((id) => elapsedAfter(running, toggled(id)))).toEqual([0, 0, 10]);
  });

  test("adds up steps of world time that are shorter than a round", () => {
    expect([0, 6, 12, 18, 24].map((time) => roundsBetween(time, time + 6))).toEqual([0, 1, 0, 1, 1]);
  });
});

test("heavy suggested damage has as many times the dice as rolled damage is multiplied", () => {
  expect(hazards(1).map(({ formula }) => formula)).toEqual(["2d6", "4d6", "8d6"]);
  expect(hazards(3).map(({ mean }) => mean)).toEqual([7, 42, 84]);
});
