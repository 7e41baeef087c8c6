import fc from "fast-check";
import { expect, test } from "vitest";
import { decide, quickDraft } from "../../../src/rules/tactics/index.ts";
import { mortal, strike } from "../monsters/arena.js";
import { MELEE, rolled, soldier } from "./encounters.js";

const ann = [soldier("ann", "party", { baseDefense: 14, health: 60 }), [6, 6, 5, 5]];
const bo = [soldier("bo", "party", { baseDefense: 6, health: 9 }), [6, 6, 5, 4]];

test("a die is given among those in sight or among the hidden, and never between them", () => {
  const gift = (giver, ally) => {
    const { fight, at } = rolled([
      [soldier("wolf", "foes", { hidden: giver }), [1, 4]],
      [soldier("boar", "foes", { hidden: ally }), [4, 3]],
      ann,
    ]);
    return decide(fight, at("wolf"), "pack", MELEE).coop?.to;
  };
  expect([gift(false, false), gift(true, true)]).toEqual(["boar", "boar"]);
  expect([gift(true, false), gift(false, true)]).toEqual([undefined, undefined]);
});

test("a fighter in sight declares the same with or without a hidden ally", () => {
  const faces = fc.array(fc.integer({ min: 3, max: 5 }), { minLength: 2, maxLength: 2 });
  const property = fc.property(faces, fc.constantFrom("ann", "bo"), (hand, target) => {
    const boar = [soldier("boar", "foes"), hand];
    const alone = rolled([boar, ann, bo]);
    const helped = rolled([
      [soldier("wolf", "foes", { hidden: true, baseAttack: 30, damageBonus: 20 }), [2, 2]],
      boar,
      ann,
      bo,
    ]);
    helped.declare({ by: "wolf", attacks: [{ target, attack: [2], damage: [2] }] });
    const drafts = ({ fight, at }) => [
      decide(fight, at("boar"), "pack", MELEE),
      quickDraft("best", fight, at("boar"), MELEE),
    ];
    expect(drafts(helped)).toEqual(drafts(alone));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("with moraleBySight a hidden loss shakes only the hidden", () => {
  const fled = (hidden, options) => {
    const others = [mortal({ id: "wolf", hidden: true, health: 1, stomach: -40 })];
    const round = { blows: [{ damage: 9, target: "wolf" }], saves: { wolf: 1 }, dice: { foe: { morale: [6, 6] } } };
    return strike(mortal({ morale: 7, hidden }), [round], { others, options }).out[0].includes("foe");
  };
  const bySight = { moraleBySight: true };
  expect([fled(false), fled(false, bySight), fled(true, bySight)]).toEqual([true, false, true]);
});
