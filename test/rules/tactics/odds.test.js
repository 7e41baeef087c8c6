import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { previewAttacks, withDraft } from "../../../src/rules/combat/preview.ts";
import { fighterIn } from "../../../src/rules/combat/state.ts";
import { viewFor } from "../../../src/rules/combat/view.ts";
import { formulaChance, parseFormula } from "../../../src/rules/dice/formula.ts";
import { attackOdds, rageOdds } from "../../../src/rules/tactics/index.ts";
import { MELEE, rolled, soldier, splits } from "./encounters.js";

const hero = (changes) => soldier("hero", "a", changes);
const monster = (baseDefense, threshold, changes) =>
  soldier("monster", "b", { baseDefense, armor: 0, supernatural: { shp: 5, threshold }, ...changes });

describe("attackOdds", () => {
  it.each([
    [12, 6, 13 / 36],
    [12, 8, 5 / 18],
    [12, 10, 7 / 36],
    [12, 12, 11 / 108],
    [17, 6, 11 / 54],
    [17, 8, 4 / 27],
    [17, 10, 13 / 108],
    [17, 12, 5 / 54],
  ])("takes 1 SHP off Defense %i at THOLD %i with the known chance", (defense, threshold, chance) => {
    expect(attackOdds(hero(), monster(defense, threshold)).plain.wound).toBeCloseTo(chance, 12);
  });

  it("counts a Rage die as one more Combat Die", () => {
    expect(attackOdds(hero(), monster(17, 10)).raged).toEqual(
      attackOdds(hero({ combatDice: 3 }), monster(17, 10)).plain,
    );
  });

  it("knows immunity, Might, bane and a weapon that is only carried", () => {
    const wards = [{ id: "mist", type: "immunity", tags: ["mundane"], bypass: ["silver"] }];
    const wound = (...args) => attackOdds(...args).plain.wound;
    const weapons = [{ id: "knife", tags: ["silver"], stowed: true }];
    expect(wound(hero(), monster(12, 6, { wards }))).toBe(0);
    expect(wound(hero({ weapons }), monster(12, 6, { wards }))).toBeCloseTo(13 / 36, 12);
    expect(wound(hero({ weapons }), monster(12, 6, { wards }), { distance: 0 })).toBe(0);
    expect(wound(hero(), monster(12, 6, { might: 6 }), { options: { mightGap: 2 } })).toBe(0);
    const { plain } = attackOdds(
      hero({ weapons: [{ id: "gram", bane: ["wyrm"] }] }),
      monster(12, 99, { kinds: ["wyrm"] }),
    );
    expect(plain.wound).toBe(plain.hit);
  });

  it("works out rolled damage and its save", () => {
    const weapons = [{ id: "blast", rolled: { formula: "2d6", cost: 2, hit: "save" } }];
    // Two dice are kept unless a 1 is left alone; a save of +10 passes 11 times in 20, and only a 12 is then enough.
    const paid = (4 / 5) ** 2 + 2 * (4 / 25) * (1 - (5 / 6) ** 2) + (1 / 25) * (1 - (5 / 6) ** 2 * (1 + 2 / 6));
    const { plain } = attackOdds(hero({ weapons }), monster(500, 6));
    expect(plain.wound).toBeCloseTo(paid * (0.55 / 36 + (0.45 * 26) / 36), 9);
    expect(formulaChance(parseFormula("1d6-1d4+1"), 5)).toBeCloseTo(3 / 24, 12);
  });
});

describe("rageOdds", () => {
  it("agrees with the engine on every split of the hand", () => {
    const int = (min, max) => fc.integer({ min, max });
    const hand = fc.array(int(2, 5), { minLength: 1, maxLength: 5 });
    const agrees = fc.property(
      hand,
      int(8, 25),
      int(1, 14),
      int(0, 4),
      fc.constantFrom(0, 25),
      (faces, defense, threshold, amount, range) => {
        const weapon = { id: "arm", ranged: range > 0, attackBonus: -1, damageBonus: 2 };
        const wards = [
          { id: "hide", type: "reduction", amount },
          { id: "eye", type: "weakPoint" },
        ];
        const { fight, at } = rolled([
          [hero({ combatDice: faces.length, move: 0, weapons: [weapon] }), faces],
          [monster(defense, threshold, { wards })],
        ]);
        const prospects = splits(faces)
          .filter(([attack, damage]) => attack.length && (range || damage.length))
          .flatMap(([attack, damage]) =>
            [undefined, "eye"].map((aim) => ({ target: "monster", attack, damage, aim, range: range || undefined })),
          )
          .flatMap((attack) => previewAttacks(withDraft(fight, { by: "hero", attacks: [attack] }, [weapon])));
        expect(rageOdds(fight, at("hero"), at("monster"), { distanceTo: () => range }).plain).toEqual({
          hit: Number(prospects.some(({ strike }) => strike.hit)),
          wound: Number(prospects.some(({ harm }) => harm?.lost)),
        });
      },
    );
    fc.assert(agrees, { seed: 5, numRuns: 300 });
  });

  it("gives the chance with a Rage die, and no chance to wound a mystery", () => {
    const { fight, at } = rolled([[hero(), [1, 4]], [monster(12, 5, { revealed: [] })]], { phase: "roll" });
    // Any face but a 1 makes a hit; a 4, a 5 or a 6 also leaves 5 for Damage.
    const { plain, raged } = rageOdds(fight, at("hero"), at("monster"), MELEE);
    expect(plain).toEqual({ hit: 0, wound: 0 });
    expect(raged.hit).toBeCloseTo(5 / 6, 12);
    expect(raged.wound).toBeCloseTo(3 / 6, 12);
    const view = viewFor(fight, { owns: ({ id }) => id === "hero" });
    expect(rageOdds(view, at("hero"), fighterIn(view, "monster"), MELEE).raged).toEqual({
      hit: raged.hit,
      wound: null,
    });
  });
});
