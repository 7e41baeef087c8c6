import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canLevelUp, carouse, LEVEL_XP, levelUp, xpShare } from "../../src/rules/characters/advancement.ts";
import { rollStat } from "../../src/rules/characters/creation.ts";
import { handsUsed, mustStow } from "../../src/rules/characters/hands.ts";
import { BONUSES, load, QUALITIES, withConditions, wornArmor } from "../../src/rules/characters/numbers.ts";
import { rest } from "../../src/rules/characters/rest.ts";
import { weaponFromSource } from "../../src/rules/characters/weapon.ts";

const SEEDED = { seed: 4, numRuns: 200 };

function novice(changes = {}) {
  return {
    level: 0,
    xp: 0,
    combatDice: 2,
    baseAttack: 10,
    baseDefense: 8,
    shortRest: true,
    qualities: Object.fromEntries(QUALITIES.map((id) => [id, { score: 10, core: 0 }])),
    health: { value: 15, max: 20 },
    endurance: { value: 8, max: 16 },
    ...changes,
  };
}

describe("creation", () => {
  test.each([
    ["muscle", [6, 1, 4], 11, ["3d6"]],
    ["baseAttack", [6, 1, 4], 10, ["3d6"]],
    ["baseDefense", [2, 2, 2], 4, ["3d6"]],
    ["health", [2, 5, 6], 21, ["1d3", "2d6"]],
    ["endurance", [1, 1], 11, ["1d3", "1d6"]],
  ])("%s from %j is %i", async (stat, faces, value, dice) => {
    const asked = [];
    const left = [...faces];
    const rolled = await rollStat(stat, (count, sides) => (asked.push(`${count}d${sides}`), left.splice(0, count)));
    expect([rolled.value, asked]).toEqual([value, dice]);
  });
});

describe("levels", () => {
  test("each comes at its XP and not before", () => {
    const needed = [500, 1500, 3000, 6000, 12_000, 24_000, 48_000, 100_000, 200_000, 300_000];
    for (const [level, xp] of needed.entries())
      expect([canLevelUp({ level, xp: xp - 1 }), canLevelUp({ level, xp })]).toEqual([false, true]);
  });

  test("ten levels add ten Core Points, ten to the bases, three dice and the Health rolled", () => {
    let character = novice({ xp: LEVEL_XP.at(-1) });
    const dice = [];
    for (let level = 1; level <= 10; level++) {
      character = levelUp(
        character,
        { core: level <= 5 ? "grit" : "wyrd", base: level <= 7 ? "baseAttack" : "baseDefense" },
        4,
      );
      dice.push(character.combatDice);
    }
    expect(dice).toEqual([2, 2, 3, 3, 3, 4, 4, 4, 5, 5]);
    expect(character).toMatchObject({
      level: 10,
      baseAttack: 17,
      baseDefense: 11,
      health: { value: 55, max: 60 },
      qualities: { grit: { score: 10, core: 5 }, wyrd: { core: 5 } },
    });
    expect(() => levelUp(character, { core: "wits", base: "baseAttack" }, 1)).toThrow("Level 10 is the highest.");
  });

  test("too little XP and a sixth Core Point are refused", () => {
    const choice = { core: "grit", base: "baseAttack" };
    expect(() => levelUp(novice({ xp: 499 }), choice, 1)).toThrow("Level 1 needs 500 XP, not 499.");
    expect(() => levelUp(novice({ xp: 500, qualities: { grit: { score: 9, core: 5 } } }), choice, 1)).toThrow(
      "at most 5",
    );
  });

  test("carousing turns gold into XP, and an award is shared in whole points", () => {
    expect(carouse({ gold: 30, xp: 5 }, 30)).toEqual({ gold: 0, xp: 35 });
    for (const spent of [31, 0, -1, 1.5]) expect(() => carouse({ gold: 30, xp: 5 }, spent)).toThrow("purse");
    expect(xpShare(1000, 3)).toBe(333);
  });
});

describe("rests", () => {
  const fallen = { health: { value: -4, max: 20 }, down: true };

  test.each([
    ["short", {}, { health: 15, endurance: 11, cameRound: false }],
    ["night", { level: 1 }, { health: 19, endurance: 16, cameRound: false }],
    ["night", { level: 5 }, { health: 20, endurance: 16, cameRound: false }],
    ["short", fallen, { health: 1, endurance: 11, cameRound: true }],
    ["short", { ...fallen, shortRest: false }, { health: 1, endurance: 8, cameRound: true }],
    ["night", { health: { value: 0, max: 20 } }, { health: 4, endurance: 16, cameRound: true }],
  ])("a %s rest on a 3, with %j", (kind, changes, result) => {
    expect(rest(novice(changes), kind, 3)).toEqual(result);
  });

  test("the dead do not rest, and nobody takes a second short rest", () => {
    expect(() => rest(novice({ dead: true }), "night", 3)).toThrow("The dead");
    expect(() => rest(novice({ shortRest: false }), "short", 3)).toThrow("once after each fight");
  });

  test("no rest lowers a pool or takes it past its maximum", () => {
    const pool = (min) => fc.record({ value: fc.integer({ min, max: 40 }), max: fc.integer({ min: 1, max: 30 }) });
    const property = fc.property(
      pool(-10),
      pool(0),
      fc.constantFrom("short", "night"),
      fc.integer({ min: 1, max: 6 }),
      (health, endurance, kind, face) => {
        const after = rest(novice({ health, endurance }), kind, face);
        return Object.entries({ health, endurance }).every(
          ([id, { value, max }]) => after[id] >= value && after[id] <= Math.max(value, max),
        );
      },
    );
    fc.assert(property, SEEDED);
  });
});

describe("gear and conditions", () => {
  test("the best suit and the best shield count", () => {
    const worn = [
      ["light", 3],
      ["medium", 5],
      ["shield", 1],
      ["shield", 2],
    ].map(([kind, bonus]) => ({ kind, bonus }));
    expect([wornArmor(worn), wornArmor([])]).toEqual([
      { body: 5, shield: 2 },
      { body: 0, shield: 0 },
    ]);
  });

  test("slots past Muscle are over", () => {
    const carried = [
      { slots: 4, quantity: 1 },
      { slots: 2, quantity: 3 },
    ];
    expect([load(carried, 10).over, load(carried, 8).over]).toEqual([0, 2]);
  });

  test("a new weapon displaces a weapon before a shield, and what is held then fits two hands", () => {
    const held = [
      { id: "shield", hands: 1, shield: true },
      { id: "sword", hands: 1 },
    ];
    expect(mustStow(held, { id: "axe", hands: 1 })).toEqual(["sword"]);
    expect(mustStow(held, { id: "other", hands: 1, shield: true })).toEqual(["shield"]);
    const hands = fc.integer({ min: 0, max: 2 });
    const property = fc.property(fc.array(hands), hands, (before, taken) => {
      const things = before.map((count, index) => ({ id: `${index}`, hands: count }));
      const stowed = mustStow(things, { id: "new", hands: taken });
      return handsUsed(things.filter(({ id }) => !stowed.includes(id))) + taken <= 2;
    });
    fc.assert(property, SEEDED);
  });

  test("conditions add up, each once, and unknown statuses add nothing", () => {
    const none = Object.fromEntries(BONUSES.map((id) => [id, 0]));
    const total = withConditions({ ...none, attack: 1 }, ["poisoned", "poisoned", "blinded", "constructor"]);
    expect(total).toEqual({ ...none, attack: -5, defense: -4, saves: -2 });
  });

  test("an item becomes a weapon with nothing that the rules assume", () => {
    const weapon = (system) => weaponFromSource({ _id: "a", name: "A", system });
    const plain = { id: "a", name: "A" };
    expect(
      weapon({ count: 1, attackBonus: 0, armorCap: null, uses: { value: 0, max: 0 }, rolled: { formula: "" } }),
    ).toEqual(plain);
    expect(weapon({ natural: true, equipped: false })).toEqual(plain);
    expect(weapon({ quantity: 0, armorCap: 0, uses: { value: 0, max: 3 } })).toEqual({
      ...plain,
      stowed: true,
      armorCap: 0,
      uses: 0,
    });
    expect(weapon({ kind: "spell", rolled: { formula: "2d6" } })).toEqual({
      ...plain,
      tags: ["spell"],
      rolled: { formula: "2d6", cost: 1, hit: "attack" },
    });
  });
});
