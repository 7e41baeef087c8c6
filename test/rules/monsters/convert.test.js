import { describe, expect, test } from "vitest";
import { bestAttack, standardAc, weaponBonus } from "../../../src/rules/monsters/convert.ts";
import { completeMonster, monsterFighter } from "../../../src/rules/monsters/index.ts";

const mortal = (printed) => monsterFighter(completeMonster({ printed }));
const supernatural = (shd, printed) => monsterFighter(completeMonster({ supernatural: true, shd, printed }));

describe("converting a stat block", () => {
  test.each([
    [12, "lotfp", 12],
    [11, "basicFantasy", 12],
    [10, "ose", 12],
    [9, "descending", 12],
    [-2, "descending", 23],
  ])("AC %i in %s is %i", (printed, scale, standard) => {
    expect(standardAc(printed, scale)).toBe(standard);
  });

  test("the boar", () => {
    const boar = mortal({ hitDice: 3, armorClass: 14, hp: 18, bestAttack: "2d4" });
    expect(boar).toMatchObject({ combatDice: 3, baseAttack: 9, baseDefense: 17, health: 28, stomach: 12 });
  });

  test("Obrey Amadan", () => {
    const obrey = supernatural(1, { armorClass: 12, bestAttack: "3d6" });
    expect(obrey).toMatchObject({ combatDice: 3, baseAttack: 8, baseDefense: 12, stomach: 11 });
    expect(obrey.health).toBeUndefined();
  });

  test("HD below 1 counts as 0, and hit points are at least 1", () => {
    expect(mortal({ hitDice: 0.5 })).toMatchObject({
      combatDice: 2,
      baseAttack: 6,
      baseDefense: 9,
      health: 11,
      stomach: 9,
    });
  });

  test("with no hp printed, Health comes from HD and its bonus", () => {
    expect(mortal({ hitDice: 3, hitDiceBonus: 1 }).health).toBe(24);
    expect(mortal({ hitDice: 1, hitDiceBonus: -1 }).health).toBe(13);
  });

  test("a best attack that averages 10 adds a die", () => {
    expect(["2d8", "2d8+1"].map((best) => mortal({ bestAttack: best }).combatDice)).toEqual([2, 3]);
    expect(bestAttack(["1d4", "3d6", "1d12+3"])).toBe("3d6");
  });

  test("dice, attack and mortal defence have ceilings; saves and supernatural defence have none", () => {
    const printed = { hitDice: 15, armorClass: 24, bestAttack: "6d6" };
    expect(mortal(printed)).toMatchObject({ combatDice: 6, baseAttack: 16, baseDefense: 22, stomach: 24 });
    expect(supernatural(12, printed)).toMatchObject({ combatDice: 6, baseAttack: 16, baseDefense: 24, stomach: 33 });
  });

  test("a weapon's bonus is half of its average above 3.5", () => {
    expect(["", "1d2", "2d4", "2d6", "3d6", "1d10"].map(weaponBonus)).toEqual([0, 0, 0, 1, 3, 1]);
  });
});
