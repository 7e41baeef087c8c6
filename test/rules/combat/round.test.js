import { describe, expect, test } from "vitest";
import { melee, mortal, replay, round } from "./records.js";

const [a, b] = [mortal("a"), mortal("b")];
const attacksOf = (result, index = 0) =>
  result.rounds[index].attacks.map(({ total, defense, damage }) => [total, defense, damage]);

describe("the roll", () => {
  test("initiative is the plain sum of the kept faces, Rage die included and static die not", () => {
    const rager = mortal("a", { endurance: 5, staticDie: 4 });
    const { rounds } = replay([rager], [round({ a: { faces: [6, 1, 6, 3], rage: [6, 3] } }, [{ by: "a" }])]);
    expect(rounds[0].initiative).toEqual({ a: 24 });
  });

  test("ties go to the higher d20, and those still level roll again", () => {
    const fighters = ["a", "b", "c"].map((id) => mortal(id));
    const tieBreaks = { a: [12, 20], b: [12, 1], c: [3] };
    const declarations = [{ by: "c" }, { by: "b" }, { by: "a" }];
    const { rounds } = replay(fighters, [round({ a: [2, 3], b: [1, 5], c: [3, 2] }, declarations, { tieBreaks })]);
    expect(rounds[0].order).toEqual(["c", "b", "a"]);
  });

  test("a fighter who sits a round out loses its delayed dice", () => {
    const delay = { by: "a", delay: { action: "attack", dice: [5] } };
    const rounds = [round({ a: [5, 2] }, [delay]), round({}, []), round({ a: [5, 2] }, [melee("a", "b", [5], [2])])];
    expect(attacksOf(replay([a, b], rounds), 2)).toEqual([[15, 11, 2]]);
  });
});

describe("the hand", () => {
  test("a set multiplies each of its dice, up to the cap", () => {
    const fighters = [mortal("a", { combatDice: 4 }), b];
    const rounds = [round({ a: [2, 2, 2, 2] }, [melee("a", "b", [2], [2, 2])])];
    expect(attacksOf(replay(fighters, rounds))).toEqual([[16, 11, 12]]);
    expect(attacksOf(replay(fighters, rounds, { options: { setCap: 4 } }))).toEqual([[18, 11, 16]]);
  });

  test("the static die joins no set", () => {
    const rounds = [round({ a: [3, 3] }, [melee("a", "b", ["static"], [3])])];
    expect(attacksOf(replay([mortal("a", { staticDie: 3 }), b], rounds))).toEqual([[13, 11, 6]]);
  });

  test("a delayed die counts toward this round's sets, and arrives as a bare face", () => {
    const rounds = [
      round({ a: [4, 4, 2] }, [melee("a", "b", [2], [4], { delay: { action: "attack", dice: [4] } })]),
      round({ a: [1, 1, 3] }, [melee("a", "b", [3], [4])]),
    ];
    const result = replay([mortal("a", { combatDice: 3 }), b], rounds);
    expect([attacksOf(result, 0), attacksOf(result, 1)]).toEqual([[[12, 11, 8]], [[13, 11, 4]]]);
  });

  test("released dice join no set, and a release with nothing held does nothing", () => {
    const rounds = [
      round({ a: [4, 2] }, [{ by: "a", release: true, delay: { action: "defend", dice: [4] } }]),
      round({ a: [4, 2] }, [melee("a", "b", [2], [4], { release: true })]),
    ];
    expect(attacksOf(replay([a, b], rounds), 1)).toEqual([[12, 11, 4]]);
  });

  test("a gift that is not revised into use still counts toward sets", () => {
    const declarations = [melee("a", "b", [2], [3]), { by: "c", coop: { to: "a", die: 3 } }];
    const result = replay([a, b, mortal("c", { side: "a" })], [round({ a: [2, 3], c: [3, 5] }, declarations)]);
    expect(attacksOf(result)).toEqual([[12, 11, 6]]);
  });
});

describe("resolving", () => {
  test("a total equal to Defense misses", () => {
    const result = replay([a, mortal("b", { armor: 1 })], [round({ a: [2, 5] }, [melee("a", "b", [2], [5])])]);
    expect(result.rounds[0].attacks).toEqual([{ by: "a", target: "b", total: 12, defense: 12, hit: false, damage: 0 }]);
  });

  test.each([
    [0, 19, 8],
    [9.9, 19, 8],
    [10, 18, 7],
    [79, 12, 1],
    [80, 11, 0],
  ])("at %d m a shot totals %i and deals %i", (range, total, damage) => {
    const shot = { by: "a", attacks: [{ target: "b", attack: [4, 5], range }] };
    expect(attacksOf(replay([a, b], [round({ a: [4, 5] }, [shot])]))).toEqual([[total, 11, damage]]);
  });

  test("Defend holds against every attack; reduction comes off each hit, and one soak is spent fastest first", () => {
    const fighters = [a, mortal("b", { combatDice: 3, baseDefense: 9, reduction: 1 }), mortal("c")];
    const declarations = [
      melee("a", "b", [3], [4]),
      melee("c", "b", [5], [4]),
      { by: "b", defend: [2], cover: 3, soak: [5] },
    ];
    const result = replay(fighters, [round({ a: [3, 4], c: [5, 4], b: [2, 3, 5] }, declarations)]);
    expect(attacksOf(result)).toEqual([
      [15, 11, 0],
      [13, 11, 1],
    ]);
  });

  test("a fighter felled by a faster one still strikes", () => {
    const fighters = [mortal("a", { health: 2 }), mortal("b", { health: 3 })];
    const declarations = [melee("a", "b", [2], [3]), melee("b", "a", [4], [5])];
    const { rounds } = replay(fighters, [round({ a: [2, 3], b: [4, 5] }, declarations, { saves: { a: 1, b: 1 } })]);
    expect(rounds[0]).toMatchObject({ remaining: { a: -3, b: 0 }, out: ["a", "b"] });
  });

  test.each([
    [12, ["b"]],
    [13, []],
  ])(
    "at −3 Health and Stomach 10, a d20 of %i leaves %j out, and no save is asked in a round without harm",
    (b, out) => {
      const first = round({ a: [2, 5] }, [melee("a", "b", [2], [5])], { saves: { b } });
      const { rounds } = replay([a, mortal("b", { health: 2 })], [first, round({}, [])]);
      expect(rounds.map((result) => result.out)).toEqual([out, []]);
    },
  );
});

describe("the cost of Rage", () => {
  const raging = round({ a: { faces: [2, 3], rage: [1] } }, [{ by: "a" }]);

  test("what Endurance cannot pay comes off Health, with no save", () => {
    const result = replay([mortal("a", { endurance: 4, health: 3 })], [raging, raging], { rageRolls: { a: [6, 5] } });
    expect(result).toMatchObject({ remaining: { a: -4 }, endurance: { a: 0 } });
    expect(result.rounds[1].remaining).toEqual({ a: 3 });
  });

  test("nothing is paid while the fight goes on, and a Regain die cancels a point", () => {
    const fighters = [mortal("a", { endurance: 9 })];
    expect(replay(fighters, [raging]).endurance).toEqual({ a: 9 });
    const regaining = { ...raging, declarations: [{ by: "a", regain: 2 }] };
    expect(replay(fighters, [raging, regaining], { rageRolls: { a: [2] } }).endurance).toEqual({ a: 7 });
  });
});

test("events change fighters at their place in the round", () => {
  const events = [
    { at: "roll", type: "join", fighter: mortal("c") },
    { at: "resolve", type: "patch", fighter: "b", set: { armor: 5 } },
    { at: "resolve", type: "override", fighter: "a", attack: { index: 0, hit: true, damage: 7 } },
    { at: "end", type: "damage", fighter: "c", amount: 4 },
    { at: "end", type: "leave", fighter: "a" },
  ];
  const result = replay([a, b], [round({ a: [2, 5] }, [melee("a", "b", [2], [5])], { events })]);
  expect(attacksOf(result)).toEqual([[12, 16, 7]]);
  expect(result.remaining).toEqual({ b: 13, c: 16 });
});

test("any text is a good id", () => {
  const fighters = [mortal("constructor"), mortal("a.b")];
  const result = replay(fighters, [round({ "a.b": [2, 5] }, [melee("a.b", "constructor", [2], [5])])], {
    rageRolls: {},
  });
  expect(Object.entries(result.remaining)).toEqual([
    ["constructor", 15],
    ["a.b", 20],
  ]);
});
