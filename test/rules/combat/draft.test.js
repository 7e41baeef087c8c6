import { expect, test } from "vitest";
import { emptyDraft, place, tidy, toDeclaration, toDraft } from "../../../src/rules/combat/draft.ts";
import { openRoundLog, restore, withDeclaration, withPool } from "../../../src/rules/combat/round-log.ts";
import { outcomeFingerprint } from "../../../src/rules/combat/fingerprint.ts";
import { melee, mortal } from "./records.js";

const weapons = [
  { id: "claw", count: 2 },
  { id: "bow", ranged: true, stowed: true },
  { id: "cannon", rolled: { formula: "4d6", cost: 1, reload: 2, hit: "always" }, unloaded: 2 },
];
const fighters = [mortal("hero", { combatDice: 5, weapons }), mortal("foe")];
const rolled = withPool(withPool(openRoundLog(fighters, {}), "hero", { faces: [2, 3, 4, 5, 5] }), "foe", {
  faces: [3, 4],
});
const ledger = { ...rolled, stage: "declare" };
const [hero] = restore(ledger).fighters;
const defaults = { target: "foe", giftTo: "", range: () => 25, ground: [], options: restore(ledger).options };

const laid = (entries, draft = emptyDraft()) =>
  entries.reduce((next, [die, slot]) => place(hero, next, die, slot), draft);

test("a draft becomes a declaration, and comes back from it", () => {
  const draft = laid([
    [2, "attack claw-0"],
    [5, "damage claw-0"],
    [3, "attack claw-1"],
    [5, "damage claw-1"],
    [4, "do"],
  ]);
  const declaration = toDeclaration(hero, draft, defaults);
  expect(declaration).toEqual({
    by: "hero",
    attacks: [
      { target: "foe", attack: [2], damage: [5], weapon: "claw" },
      { target: "foe", attack: [3], damage: [5], weapon: "claw" },
    ],
    do: [4],
    reload: ["cannon"],
  });
  expect(toDeclaration(hero, toDraft(hero, declaration), defaults)).toEqual(declaration);
});

test("a change of weapons takes a Do die before any reloads, and a bow takes the measured range", () => {
  const draft = laid(
    [
      [2, "do"],
      [5, "attack bow-0"],
    ],
    { ...emptyDraft(), wield: ["bow"] },
  );
  expect(toDeclaration(hero, draft, defaults)).toEqual({
    by: "hero",
    attacks: [{ target: "foe", attack: [5], range: 25, weapon: "bow" }],
    do: [2],
    wield: ["bow"],
  });
});

test("a second die on Cover replaces the first, and tidying lifts dice that cannot lie where they do", () => {
  const draft = laid([
    [2, "cover"],
    [3, "cover"],
    [3, "soak"],
    [6, "defend"],
    [4, "attack bow-0"],
  ]);
  expect(tidy(hero, draft).placed).toEqual([{ slot: "cover", die: 3 }]);
});

test("an early commitment holds until an earlier declaration changes its outcome", () => {
  const commitment = melee("hero", "foe", [4], [5], { defend: [3] });
  const after = (declaration) => outcomeFingerprint(restore(withDeclaration(ledger, declaration)), commitment);
  const seen = outcomeFingerprint(restore(ledger), commitment);
  expect(after({ by: "foe", move: [3, 4] })).toBe(seen);
  expect(after(melee("foe", "hero", [4], [3]))).toBe(seen);
  expect(after({ by: "foe", defend: [3] })).not.toBe(seen);
  expect(after({ by: "foe", cover: 3, soak: [4] })).not.toBe(seen);
});
