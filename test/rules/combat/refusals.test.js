import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replayFight } from "../../../src/index.ts";
import { melee, mortal, record, refusalOf, round } from "./records.js";
import hunt from "../../cases/boar-hunt.json";

const cast = [
  mortal("hero", { side: "party", combatDice: 3, staticDie: 2 }),
  mortal("ally", { side: "party" }),
  mortal("foe"),
];
const hit = { target: "foe", attack: [2], damage: [3] };

function expectRefused(bad, code, place) {
  const error = refusalOf(bad);
  expect(error).toMatchObject({ name: "RulesError", code });
  expect(error.message).toMatch(place);
}

describe("a declaration that breaks a rule is refused with the round, the fighter and the rule", () => {
  test.each([
    ["dieNotHeld", { defend: [5] }],
    ["dieNotHeld", { defend: [2], move: [2] }],
    ["staticTwice", { defend: ["static"], move: ["static"] }],
    ["staticKept", { delay: { action: "do", dice: ["static"] } }],
    ["tooManyAttacks", { attacks: [hit, { target: "foe", attack: [4], damage: ["static"] }] }],
    ["noTarget", { attacks: [{ ...hit, target: "nobody" }] }],
    ["selfTarget", { attacks: [{ ...hit, target: "hero" }] }],
    ["needsAttackDie", { attacks: [{ ...hit, attack: [] }] }],
    ["needsDamageDie", { attacks: [{ ...hit, damage: [] }] }],
    ["noDamageDice", { attacks: [{ ...hit, range: 10 }] }],
    ["needsCover", { soak: [2] }],
    ["needsSoak", { cover: 2 }],
    ["delayCount", { delay: { action: "do", dice: [2, 3, 4] } }],
    ["delayCount", { delay: { action: "do", dice: [] } }],
    ["coopAlly", { coop: { to: "foe", die: 2 } }],
    ["coopAlly", { coop: { to: "ally", die: 2 } }],
    ["coopAlly", { coop: { to: "hero", die: 2 } }],
    ["regainDebt", { regain: 2 }],
  ])("%s: %j", (code, declaration) => {
    expectRefused(
      record(cast, [round({ hero: [2, 3, 4] }, [{ by: "hero", ...declaration }])]),
      code,
      /^Round 1, hero: /,
    );
  });

  test.each([
    ["delayedAction", { cover: 5, soak: [2] }],
    ["delayFresh", { defend: [2], delay: { action: "do", dice: [5] } }],
  ])("holding a 5 for Defend, %s: %j", (code, declaration) => {
    const first = round({ ally: [5, 1] }, [{ by: "ally", delay: { action: "defend", dice: [5] } }]);
    expectRefused(
      record(cast, [first, round({ ally: [2, 3] }, [{ by: "ally", ...declaration }])]),
      code,
      /^Round 2, ally: /,
    );
  });

  const gift = { by: "hero", coop: { to: "ally", die: 5 } };
  const declared = melee("ally", "foe", [2], [3]);
  test.each([
    ["outOfTurn", "hero", [{ by: "hero" }, { by: "ally" }]],
    ["undeclared", "hero", [{ by: "ally" }]],
    ["staticKept", "hero", [declared, { by: "hero", coop: { to: "ally", die: "static" } }]],
    ["notRolled", "foe", [{ by: "foe" }]],
    ["declaredTwice", "ally", [declared, { by: "hero" }, declared]],
    ["declaredTwice", "ally", [declared, gift, declared, declared]],
    ["revision", "ally", [declared, gift, melee("ally", "hero", [2], [3])]],
    ["revision", "ally", [declared, gift, { ...declared, move: [5] }]],
    [
      "coopGift",
      "hero",
      [
        { by: "ally", coop: { to: "hero", die: 2 } },
        { by: "hero", coop: { to: "ally", die: 2 } },
      ],
    ],
  ])("%s by %s", (code, fighter, declarations) => {
    expectRefused(
      record(cast, [round({ hero: [3, 4, 5], ally: [2, 3] }, declarations)]),
      code,
      `Round 1, ${fighter}: `,
    );
  });
});

describe("a record with impossible or missing dice is refused", () => {
  test.each([
    ["poolCount", "Round 3, Snorri (snorri): The pool must be 2", ({ rounds }) => rounds[2].rolls.snorri.faces.push(4)],
    ["poolCount", "Round 4, Ragnar (ragnar)", ({ rounds }) => rounds[3].rolls.ragnar.faces.pop()],
    ["rageCount", "Round 5, Snorri", ({ rounds }) => rounds[4].rolls.snorri.rage.push(2)],
    ["rageEndurance", "Round 5, Boar", ({ rounds }) => (rounds[4].rolls.boar.rage = [2])],
    ["missingDice", "tie-break", ({ rounds }) => (rounds[2].tieBreaks.boar = [13])],
    [
      "missingDice",
      "Round 5, Boar (boar): The record lacks the dice for this fighter's Stomach save",
      ({ rounds }) => delete rounds[4].saves,
    ],
    ["cannotRoll", "Round 6, Boar", ({ rounds }) => (rounds[4].saves.boar = 8)],
    ["rageCost", "After round 6, Ragnar", ({ rageRolls }) => delete rageRolls.ragnar],
    ["sameFighter", "snorri", ({ fighters }) => fighters.push(fighters[0])],
    [
      "invalid",
      "Round 1, ragnar: rounds.0.rolls.ragnar.faces.0 must be a whole number from 1 to 6, not 7",
      ({ rounds }) => (rounds[0].rolls.ragnar.faces[0] = 7),
    ],
    [
      "invalid",
      /Round 2, ragnar: .*range must be a number of 0 or more, not -1/,
      ({ rounds }) => (rounds[1].declarations[0].attacks[0].range = -1),
    ],
    ["invalid", /Round 5, boar: .* from 1 to 20, not 21/, ({ rounds }) => (rounds[4].saves.boar = 21)],
    ["invalid", /boar: .*combatDice .* from 0 to 50, not 51/, ({ fighters }) => (fighters[2].combatDice = 51)],
    ["invalid", /boar: .* needs both health and stomach/, ({ fighters }) => delete fighters[2].stomach],
    ["invalid", /format must be 1/, (bad) => (bad.format = 2)],
  ])("%s: %s", (code, place, spoil) => {
    const bad = structuredClone(hunt.record);
    spoil(bad);
    expectRefused(bad, code, place);
  });

  test("whatever value is put anywhere in a record, it replays or throws a RulesError", () => {
    const paths = (value, path = []) =>
      typeof value === "object"
        ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
        : [];
    const outcome = (path, value) => {
      const bad = structuredClone(hunt.record);
      path.slice(0, -1).reduce((part, key) => part[key], bad)[path.at(-1)] = value;
      try {
        return Object.values(replayFight(bad).remaining).every(Number.isInteger);
      } catch (error) {
        return error.name === "RulesError";
      }
    };
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -1, max: 8 }), fc.constant(undefined));
    fc.assert(fc.property(fc.constantFrom(...paths(hunt.record)), value, outcome), { seed: 2, numRuns: 500 });
  });
});
