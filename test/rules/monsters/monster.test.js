import { describe, expect, test } from "vitest";
import { completeMonster, monsterFighter } from "../../../src/rules/monsters/index.ts";
import { WORLD_DEFAULTS } from "../../../src/rules/monsters/monster.ts";
import { mortalForm, raisedForm, restores } from "../../../src/rules/monsters/raise.ts";
import { averageShp, rankFor, rankThreshold, rollShp, shpFormula } from "../../../src/rules/monsters/ranks.ts";
import { poolsAfter, withSeal } from "../../../src/rules/monsters/sealing.ts";

const fives = () => 5;
const raise = (monster, rank) => ({ ...monster, ...raisedForm(monster, rank) });
const returnToMortal = (monster) => ({ ...monster, ...mortalForm(monster) });
const fighter = (source, world) => monsterFighter(completeMonster(source), { world: { ...WORLD_DEFAULTS, ...world } });
const horror = { supernatural: true, shd: 2, shp: { value: 7, max: 9 }, thold: 10 };

describe("ranks", () => {
  test("the lower rank is the default at a boundary", () => {
    expect([1, 3, 4, 5, 6, 7, 8, 40].map(rankFor)).toEqual(["C", "C", "B", "B", "A", "A", "God", "God"]);
  });

  test.each([
    ["C", 1, 6, 4, 11],
    ["B", 3, 8, 5, 15],
    ["A", 5, 10, 6, 19],
    ["God", 7, 12, 7, 23],
  ])(
    "a 1 HD monster raised to %s has SHD %i, THOLD %i, Might %i and saves at +%i",
    (rank, shd, threshold, might, stomach) => {
      expect(monsterFighter(raise(completeMonster(), rank))).toMatchObject({
        hitDice: shd,
        supernatural: { threshold, mode: "perHit" },
        might,
        stomach,
      });
    },
  );

  test("a scale preset replaces the rank's THOLD", () => {
    expect(["rank", "odd", "bx", "rifts"].map((scale) => rankThreshold("B", { ruleset: "classic", scale }))).toEqual([
      8, 6, 10, 100,
    ]);
  });

  test("SHP is 1d8 per SHD, or one per hit die for single", () => {
    expect(rollShp((sides) => sides, 3, { ruleset: "classic", mode: "perRound" })).toBe(24);
    expect(rollShp(fives, 3, { ruleset: "classic", mode: "single" })).toBe(3);
    expect([
      shpFormula(3, { ruleset: "classic", mode: "perHit" }),
      shpFormula(3, { ruleset: "classic", mode: "single" }),
    ]).toEqual(["3d8", "3"]);
    expect([
      averageShp(3, { ruleset: "classic", mode: "perHit" }),
      averageShp(3, { ruleset: "classic", mode: "single" }),
    ]).toEqual([13, 3]);
  });
});

describe("raising and returning", () => {
  const printed = { hitDice: 3, armorClass: 14, hp: 18 };
  const wounded = completeMonster({ printed, health: { value: 13 }, overrides: { mortal: { baseAttack: 11 } } });

  test("a monster comes back with its wounds and its overrides", () => {
    const raised = raise(wounded, "B");
    expect(monsterFighter(raised)).toMatchObject({ baseAttack: 12, baseDefense: 14 });
    expect(monsterFighter(returnToMortal(raised))).toEqual(monsterFighter(wounded));
    expect(returnToMortal(raised)).toMatchObject({ rank: "B", shd: 3, thold: 8 });
  });

  test("raised again to the same rank it is what it was, and to another it is filled in afresh", () => {
    const returned = returnToMortal(completeMonster(horror));
    expect(raise(returned, "C")).toEqual(completeMonster(horror));
    expect(raise(returned, "B")).toMatchObject({ shd: 3, thold: 8 });
    expect([restores(returned, "C"), restores(returned, "B"), restores(completeMonster(), "C")]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("each form keeps its own Health and threat line, though a seal leaves it mortal in between", () => {
    const raised = raise({ ...wounded, threat: "Easy" }, "B");
    expect(raised.threat).toBe("");
    const seals = { last: { mortal: true, broken: true } };
    const returned = returnToMortal({ ...raised, seals, health: { value: 120 }, threat: "Deadly" });
    expect(returned).toMatchObject({ health: { value: 13 }, threat: "Easy" });
    expect(raise(returned, "B")).toMatchObject({ health: { value: 120 }, threat: "Deadly" });
    const higher = raise(raise(returned, "B"), "A");
    expect(higher).toMatchObject({ health: { value: null }, threat: "" });
    expect(returnToMortal(higher)).toMatchObject({ health: { value: 13 }, threat: "Easy" });
  });

  test("Health made out of SHP does not come back with it", () => {
    const unsealed = { ...horror, printed, health: { value: 61 }, seals: { last: { mortal: true, broken: true } } };
    expect(fighter(unsealed)).toMatchObject({ health: 61, most: 90, stomach: 13 });
    expect(fighter(unsealed).supernatural).toBeUndefined();
    expect(monsterFighter(returnToMortal(completeMonster(unsealed)))).toMatchObject({ health: 28, most: 28 });
  });
});

describe("seals outside a fight", () => {
  const seals = { rite: { order: 1, lowers: 4 }, name: { order: 2, mortal: true } };
  const after = (monster, id, broken) => poolsAfter(monster, withSeal(monster, id, broken), WORLD_DEFAULTS);

  test("7 SHP at THOLD 10 become 70 Health, and a seal that is not the mortal one converts nothing", () => {
    expect(after(completeMonster({ ...horror, seals }), "name", true)).toEqual({ health: 70, shp: 7 });
    expect(after(completeMonster({ ...horror, seals }), "rite", true)).toBeNull();
  });

  test.each([
    [70, 7],
    [41, 5],
    [-12, 0],
    [500, 9],
  ])("mended at %i Health, it has %i SHP", (value, shp) => {
    const unsealed = completeMonster({ ...horror, health: { value }, seals: { name: { mortal: true, broken: true } } });
    expect(after(unsealed, "name", false)).toEqual({ health: null, shp });
  });

  test("seals in order cannot be broken out of it", () => {
    expect(() => withSeal(completeMonster({ ...horror, seals, sealsInOrder: true }), "name", true)).toThrow(/in order/);
  });
});

describe("the world's defaults", () => {
  test("a monster's own mode wins, and no mode changes stored SHP", () => {
    expect(fighter(horror, { mode: "single" }).supernatural).toEqual({ shp: 7, threshold: 10, mode: "single" });
    expect(fighter({ ...horror, mode: "perRound" }, { mode: "single" }).supernatural.mode).toBe("perRound");
  });

  test("the hit-dice variant is single, with the hit die as THOLD", () => {
    const world = { hitDiceVariant: true };
    expect(fighter({ ...horror, hitDie: 12 }, world).supernatural).toEqual({ shp: 7, threshold: 12, mode: "single" });
    expect(fighter({ ...horror, mode: "perHit" }, world).supernatural).toEqual({
      shp: 7,
      threshold: 10,
      mode: "perHit",
    });
  });

  test("the super damage die is a d6 unless the monster says otherwise", () => {
    expect(fighter(horror, { superDie: true }).supernatural.superDie).toBe(6);
    expect(fighter({ ...horror, superDie: 4 }, { superDie: true }).supernatural.superDie).toBe(4);
  });

  test("only a mystery lists what is revealed", () => {
    expect(fighter({ revealed: ["might"] }).revealed).toEqual(["might"]);
    expect(fighter({ revealed: ["might"] }, { mystery: false }).revealed).toBeUndefined();
  });
});

test("the static die needs familiar ground", () => {
  expect([false, true].map((familiarGround) => fighter({ staticDie: 4, familiarGround }).staticDie)).toEqual([
    undefined,
    4,
  ]);
});

test("parts come out in order, with only the fields that apply", () => {
  const { wards, seals, abilities } = fighter({
    wards: { eye: { order: 2, type: "weakPoint", amount: 9 }, hide: { order: 1, amount: 3, tags: ["fire"] } },
    seals: { rite: { lifts: "deleted", lowers: 2 } },
    abilities: { roar: { trigger: "fell", weapon: "jaws", rounds: 2, halves: true, note: "It roars." } },
  });
  expect(wards).toEqual([
    { id: "hide", type: "reduction", amount: 3 },
    { id: "eye", type: "weakPoint", penalty: 4 },
  ]);
  expect(seals).toEqual([{ id: "rite", lowers: 2 }]);
  expect(abilities).toEqual([{ id: "roar", trigger: "fell", target: "victim", note: "It roars." }]);
});
