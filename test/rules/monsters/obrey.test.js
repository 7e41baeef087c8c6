import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { weaponFromSource } from "../../../src/rules/characters/weapon.ts";
import { completeMonster, monsterFighter } from "../../../src/rules/monsters/index.ts";
import { hero, replay, strike } from "./arena.js";

const { name, system, items } = parse(readFileSync("packs/bestiary/obrey-amadan.yml", "utf8"));
const obrey = {
  ...monsterFighter(completeMonster(system), { name, weapons: items.map(weaponFromSource) }),
  id: "foe",
  side: "foes",
};

function thorns(attack, dice) {
  const damage = [attack === 2 ? 4 : 2];
  const declarations = [{ by: "foe", attacks: [{ target: "hero", attack: [attack], damage }] }];
  return replay([obrey, hero()], [{ rolls: { foe: { faces: [1, 2, 4] } }, declarations, dice }]).rounds[0];
}

function bitten(save) {
  const bite = "bite of foe on hero 1";
  return thorns(4, { foe: { [bite]: [3], [`note of ${bite}`]: [2] }, hero: { [`save against ${bite}`]: [save] } });
}

test("Obrey Amadan has its published numbers", () => {
  expect(obrey).toMatchObject({ combatDice: 3, baseAttack: 8, baseDefense: 12, stomach: 11, morale: 9, move: 3 });
  expect(obrey.supernatural).toEqual({ shp: 5, threshold: 6, mode: "perRound" });
});

test("a thorn hit of 2 + 3 brings a bite of 3, and a failed save kills", () => {
  expect(bitten(10)).toMatchObject({ remaining: { hero: 22 }, out: [] });
  expect(bitten(9)).toMatchObject({ remaining: { hero: 22 }, out: ["hero"] });
});

test("a miss brings no bite", () => {
  expect(thorns(2)).toMatchObject({ attacks: [{ total: 10, hit: false }], remaining: { hero: 30 } });
});

test("only losing more than 1 SHP in a round forces morale, which holds on 9 and fails on 10", () => {
  const round = (blows, morale) => ({
    blows,
    dice: { foe: { morale }, hero0: { "save against spores of foe on hero0 1": [10] } },
  });
  const fates = [round([6, 5], [6, 6]), round([6, 6], [4, 5]), round([7, 5], [5, 5])].map((one) =>
    strike(obrey, [one]),
  );
  expect(fates.map(({ left, out }) => [left[0], out[0]])).toEqual([
    [4, []],
    [3, []],
    [3, ["foe"]],
  ]);
});
