import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isWalkStopped, manoeuvresIn } from "../../../src/apps/fight/manoeuvre-words.ts";
import { playFight, replayFight, RULESETS } from "../../../src/index.ts";
import { previewManoeuvres } from "../../../src/rules/combat/manoeuvres.ts";
import { nextRoundLog, openRoundLog, restore } from "../../../src/rules/combat/round-log.ts";
import { summarize } from "../../../src/rules/combat/summary.ts";
import { foreseenManoeuvres, viewFor } from "../../../src/rules/combat/view.ts";
import { withoutResolve } from "../../../src/rules/undo/history.ts";
import { melee, mortal, record, refusalOf, round } from "../combat/records.js";
import { horror } from "../monsters/arena.js";

const options = RULESETS.standard;
const party = (id, more) => mortal(id, { side: "party", ...more });
const DUEL = [party("hero"), mortal("foe")];
const BELL = { id: "bell", name: "Bell", cost: 2, once: true, radius: 3, damage: "4d6" };
const LEDGE = { id: "ledge", name: "Ledge", cost: 0, hazard: true, radius: 3, condition: "fled" };

/** The log of the last of these rounds, played as far as `stage`. */
function logOf(fighters, rounds, stage = "resolved") {
  const played = (log, given, index) => ({
    ...(index ? nextRoundLog(log) : log),
    round: given,
    stage: index === rounds.length - 1 ? stage : "resolved",
  });
  return rounds.reduce(played, openRoundLog(fighters, options));
}
const after = (fighters, ...rounds) => restore(logOf(fighters, rounds));
const statsOf = (fight, id) => fight.fighters.find((fighter) => fighter.id === id).stats;
const conditionsOf = (fight, id) => (statsOf(fight, id).conditions ?? []).map((held) => held.id);
const resultsIn = ({ happenings }) =>
  happenings.flatMap(({ manoeuvre, result }) => (manoeuvre ? `${manoeuvre} ${result}` : []));
const refused = (fighters, ...rounds) => refusalOf(record(fighters, rounds, { options })).message;

describe("Grapple", () => {
  const grapple = (dice, foe = {}) =>
    round({ foe: [2, 3], hero: [4, 5] }, [
      { by: "foe", ...foe },
      { by: "hero", grapple: { target: "foe", dice } },
    ]);
  const then = (declaration) => round({ foe: [2, 3] }, [{ by: "foe", ...declaration }]);

  test("10 + 4 beats Defense 11, and the hold lasts through the next round", () => {
    const held = after(DUEL, grapple([4]));
    expect(held.happenings).toMatchObject([
      { by: "hero", fighter: "foe", contest: { dice: 4, total: 14, against: 11 } },
    ]);
    expect([conditionsOf(held, "foe"), statsOf(held, "foe").baseDefense]).toEqual([["held"], 7]);
    const later = after(DUEL, grapple([4]), then({ defend: [2] }));
    expect([conditionsOf(later, "foe"), statsOf(later, "foe").baseDefense]).toEqual([[], 11]);
  });

  test("a total equal to Defense takes no hold", () => {
    expect(resultsIn(after(DUEL, grapple([4], { defend: [3] })))).toEqual(["grapple fails"]);
  });

  test("one who is held acts only once its total is greater than the grapple's", () => {
    const fighters = [party("hero"), mortal("foe", { combatDice: 4 })];
    const first = round({ hero: [4, 1], foe: [2, 3, 4, 5] }, [
      { by: "hero", grapple: { target: "foe", dice: [4] } },
      { by: "foe" },
    ]);
    const struggle = (breakFree) => round({ foe: [2, 3, 4, 5] }, [melee("foe", "hero", [2], [3], { breakFree })]);
    expect(refused(fighters, first, struggle([4]))).toContain("put dice worth 5 on Break free");
    expect(refused(fighters, first, round({ foe: [2, 3, 4, 5] }, [{ by: "foe", move: [2] }]))).toContain(
      "can only defend",
    );
    const freed = after(fighters, first, struggle([5]));
    expect([resultsIn(freed), statsOf(freed, "hero").health]).toEqual([["breakFree works"], 17]);
  });

  test("a holder who falls lets go", () => {
    const fighters = [party("hero", { health: 1 }), mortal("foe")];
    const fell = after(fighters, { ...grapple([4], melee("foe", "hero", [2], [3])), saves: { hero: 1 } });
    expect([statsOf(fell, "hero").out, conditionsOf(fell, "foe")]).toEqual(["dead", []]);
    expect(resultsIn(fell)).toEqual(["grapple dropped"]);
  });

  /** The foe's blow takes 3 from the hero, who grapples it. */
  const struck = (hero) => [
    [party("hero", hero), mortal("foe")],
    [{ ...grapple([4], melee("foe", "hero", [2], [3])), saves: { hero: 20 } }],
  ];
  const DOOMED = { health: 1, stomach: 1 };
  const DRAIN = { id: "drain", trigger: "struck", target: "self", heals: 5 };
  test.each([
    ["can pass no save", DOOMED, "dropped", undefined],
    ["loses its last SHP", { supernatural: { shp: 1, threshold: 2 } }, "dropped", undefined],
    ["may pass its save", { health: 1, stomach: 2 }, "works", true],
    ["may pass once a condition ends", { ...DOOMED, conditions: [{ id: "poisoned", rounds: 1 }] }, "works", true],
    ["will be healed first", { ...DOOMED, most: 9, abilities: [DRAIN] }, "works", true],
  ])("the preview agrees with the result when the grappler %s", (_what, hero, result, mayDrop) => {
    const [foreseen] = manoeuvresIn(restore(logOf(...struck(hero), "declare")));
    expect([foreseen.result, foreseen.mayDrop]).toEqual([result, mayDrop]);
    expect(resultsIn(restore(logOf(...struck(hero))))).toEqual([`grapple ${result}`]);
  });

  describe("by one who also attacks a foe with a riposte", () => {
    const perks = [{ name: "Boss", gives: "riposte", amount: 3 }];
    const played = (rival, stage) => {
      const foes = [mortal("foe"), mortal("rival", { baseDefense: 30, perks, ...rival })];
      const fighters = [party("hero", { ...DOOMED, combatDice: 3 }), ...foes];
      const hero = melee("hero", "rival", [5], [3], { grapple: { target: "foe", dice: [4] } });
      const given = round({ foe: [2, 3], rival: [2, 4], hero: [3, 4, 5] }, [{ by: "foe" }, { by: "rival" }, hero]);
      return restore(logOf(fighters, [{ ...given, saves: { hero: 20 } }], stage));
    };
    const mayDrop = (rival, viewer = "gm") => manoeuvresIn(viewFor(played(rival, "declare"), viewer))[0].mayDrop;
    const player = { owns: ({ id }) => id === "hero" };

    test("the preview says that the hold may be lost to it", () => {
      expect(resultsIn(played())).toEqual(["grapple dropped"]);
      expect([mayDrop(), mayDrop({}, player)]).toEqual([true, true]);
    });

    test("and to an ability that answers a hit, unless that is a secret or does no harm", () => {
      const thorns = { id: "thorns", name: "Thorns", trigger: "struck", target: "victim", damage: "3" };
      const rival = { baseDefense: 5, health: 99, abilities: [thorns] };
      expect([resultsIn(played(rival)), mayDrop(rival)]).toEqual([["grapple dropped"], true]);
      expect(mayDrop({ ...rival, revealed: [] }, player)).toBeUndefined();
      expect(
        mayDrop({ ...rival, abilities: [{ ...thorns, damage: undefined, condition: "weakened" }] }),
      ).toBeUndefined();
    });

    test("but not after a hit, nor to a player from whom that foe is hidden", () => {
      expect([mayDrop({ baseDefense: 5 }), mayDrop({ perks: undefined })]).toEqual([undefined, undefined]);
      expect([mayDrop({ hidden: true }), mayDrop({ hidden: true }, player)]).toEqual([true, undefined]);
    });
  });

  test("the preview does not tell a player that a mystery will fall, and has no doubt of one who is not hit", () => {
    const fight = restore(logOf(...struck({ ...DOOMED, revealed: [] }), "declare"));
    const view = viewFor(fight, { owns: ({ id }) => id === "foe" });
    expect(manoeuvresIn(view)).toMatchObject([{ result: "works", mayDrop: true }]);
    expect(manoeuvresIn(restore(logOf(DUEL, [grapple([4])], "declare")))[0].mayDrop).toBeUndefined();
  });

  test.each([
    ["is marked dead", { type: "patch", set: { out: "dead" } }],
    ["leaves the fight", { type: "leave" }],
  ])("a holder who %s lets go", (_what, event) => {
    const next = round({}, [], { events: [{ at: "roll", fighter: "hero", ...event }] });
    expect(conditionsOf(restore(logOf(DUEL, [grapple([4]), next], "roll")), "foe")).toEqual([]);
  });

  test("when the stronger of two grapplers falls, the other keeps its hold", () => {
    const grab = (by, dice) => ({ by, grapple: { target: "foe", dice } });
    const declared = [melee("foe", "hero", [2], [3]), grab("ally", [4]), grab("hero", [5])];
    const played = round({ foe: [2, 3], ally: [2, 4], hero: [4, 5] }, declared, { saves: { hero: 1 } });
    const fight = after([party("hero", { health: 1 }), party("ally"), mortal("foe")], played);
    expect(resultsIn(fight)).toEqual(["grapple dropped", "grapple works"]);
    expect([conditionsOf(fight, "foe"), fight.fighters[2].carried.hold]).toEqual([["held"], { by: "ally", total: 14 }]);
  });

  test("a hold that the GM gave asks for any die", () => {
    const events = [{ at: "roll", type: "damage", fighter: "foe", amount: 0, condition: "held" }];
    expect(refused(DUEL, round({ foe: [2, 3] }, [{ by: "foe", move: [2] }], { events }))).toContain(
      "To do more, put any die on Break free.",
    );
  });

  test("a card knows when a grapple makes the GM's hold a firm one", () => {
    const events = [{ at: "roll", type: "damage", fighter: "foe", amount: 0, condition: "held" }];
    const isFirm = (...earlier) => {
      const log = logOf(DUEL, [...earlier, round({}, [], { events })], "roll");
      return summarize(log, restore(log)).cast[1].firmlyHeld;
    };
    expect([isFirm(), isFirm(grapple([4]))]).toEqual([undefined, true]);
  });

  test("a hidden fighter's grapple is foreseen by its target alone, with no name", () => {
    const fight = restore(logOf([party("hero", { hidden: true }), mortal("foe")], [grapple([4])], "declare"));
    const seenBy = (owner) => foreseenManoeuvres(viewFor(fight, { owns: ({ id }) => id === owner }));
    expect([seenBy("foe"), seenBy("nobody")]).toMatchObject([[{ by: "", fighter: "foe", result: "works" }], []]);
  });

  const [START, END, PUSHED] = [0, 500, 700].map((x) => ({ x, y: 0 }));
  const on = { target: "foe", dice: [4] };
  test.each([
    ["a grapple at its start", { grapple: { ...on, at: START } }, true, START],
    ["a grapple at its end", { grapple: { ...on, at: END } }, undefined, END],
    ["a trip at its start", { shove: { ...on, at: START } }, true, START],
    ["a push at its start", { shove: { ...on, push: true, from: START, at: PUSHED } }, true, PUSHED],
    ["a push at its end", { shove: { ...on, push: true, from: END, at: PUSHED } }, undefined, PUSHED],
    ["a grapple that fails", { grapple: { ...on, at: START } }, undefined, END, [3]],
  ])("the card knows whether a walk was stopped by %s", (_what, hands, stopsWalk, place, defend) => {
    const fighters = [party("hero"), mortal("foe", { place: { ...START, width: 1, height: 1 } })];
    const declared = [
      { by: "foe", move: [2], path: [START, END], defend },
      { by: "hero", ...hands },
    ];
    const fight = after(fighters, round({ foe: [2, 3], hero: [4, 5] }, declared));
    expect(fight.happenings[0].stopsWalk).toBe(stopsWalk);
    expect(statsOf(fight, "foe").place).toMatchObject(place);
  });

  test("the board works out a view's manoeuvres once, for all its walkers", () => {
    const fighters = [party("hero"), mortal("foe", { place: { ...START, width: 1, height: 1 } })];
    const declared = [
      { by: "foe", move: [2], path: [START, END] },
      { by: "hero", grapple: { ...on, at: START } },
    ];
    const view = restore(logOf(fighters, [round({ foe: [2, 3], hero: [4, 5] }, declared)], "declare"));
    expect(["foe", "hero"].map((id) => isWalkStopped(view, id))).toEqual([true, false]);
    expect(manoeuvresIn(view)).toBe(manoeuvresIn(view));
  });

  test("a preview does not tell a mortal mystery from a horror, until its Health is revealed", () => {
    const foreseen = (foe) => {
      const played = round({ hero: [4, 5] }, [{ by: "hero", grapple: { target: "foe", dice: [4] } }]);
      const fight = restore(logOf([party("hero"), foe], [played], "declare"));
      return previewManoeuvres(viewFor(fight, { owns: ({ id }) => id === "hero" }))[0].result;
    };
    const foes = [[], ["vitality"]].flatMap((revealed) => [
      mortal("foe", { revealed }),
      horror({ threshold: 30, revealed }),
    ]);
    expect(foes.map(foreseen)).toEqual(["open", "open", "works", "open"]);
  });

  test("the supernatural takes dice worth its THOLD, which a player who does not know it cannot foresee", () => {
    const fighters = [party("hero", { combatDice: 3 }), horror({ threshold: 30, revealed: [] })];
    const wrestle = (dice) => round({ hero: [5, 5, 5] }, [{ by: "hero", grapple: { target: "foe", dice } }]);
    expect([[5], [5, 5]].flatMap((dice) => resultsIn(after(fighters, wrestle(dice))))).toEqual([
      "grapple mighty",
      "grapple works",
    ]);
    const view = viewFor(restore(logOf(fighters, [wrestle([5])], "declare")), { owns: ({ id }) => id === "hero" });
    expect(previewManoeuvres(view)).toMatchObject([{ result: "open" }]);
  });

  test("the classic rules refuse it", () => {
    expect(refusalOf(record(DUEL, [grapple([4])])).message).toContain("belongs to the standard rule set");
  });
});

describe("Shove", () => {
  const shove = (more, foe = {}) =>
    round({ foe: [2, 3], hero: [4, 5] }, [
      { by: "foe", ...foe },
      { by: "hero", shove: { target: "foe", dice: [4, 5], ...more } },
    ]);

  test("a trip takes 4 from the next round's attack", () => {
    const next = round({ foe: [2, 3] }, [melee("foe", "hero", [3], [2])]);
    expect(after(DUEL, shove(), next).attacks).toMatchObject([{ strike: { total: 9, hit: false } }]);
  });

  test("a hazard's effect follows a shove that works", () => {
    expect(statsOf(after(DUEL, shove({ into: LEDGE })), "foe").out).toBe("fled");
    expect(refused(DUEL, shove({ into: BELL }))).toContain("Nobody can be shoved into Bell.");
  });

  test("one who holds a gap is not moved", () => {
    const braced = after(DUEL, shove({ into: LEDGE }, { protect: { whom: "gap", dice: [2] } }));
    expect([resultsIn(braced), statsOf(braced, "foe").out]).toEqual([["push braced"], undefined]);
  });
});

describe("Protect", () => {
  const fighters = (foe) => [party("ward"), party("guard"), mortal("foe", { combatDice: 3, ...foe })];
  const rolls = { ward: [2, 1], guard: [3, 1], foe: [2, 4, 5] };
  const shielding = { by: "guard", protect: { whom: "ally", ally: "ward", dice: [3] } };

  test("the protector takes the attack, against its own Defense and dice", () => {
    const { attacks } = after(fighters(), round(rolls, [{ by: "ward" }, shielding, melee("foe", "ward", [5], [4])]));
    expect(attacks).toMatchObject([
      { target: "guard", shielded: "ward", strike: { total: 15, defense: 14 }, harm: { lost: 4 } },
    ]);
  });

  test("a spell that needs no roll to hit goes past it", () => {
    const weapons = [{ id: "fire", rolled: { formula: "2", cost: 1, hit: "always" } }];
    const cast = { by: "foe", do: [2], attacks: [{ target: "ward", attack: [], weapon: "fire" }] };
    expect(after(fighters({ weapons }), round(rolls, [{ by: "ward" }, shielding, cast])).attacks).toMatchObject([
      { target: "ward", harm: { lost: 6 } },
    ]);
  });

  test("a rearguard takes the blows for those who flee", () => {
    const rearguard = { by: "guard", protect: { whom: "retreat", dice: [3] } };
    const fight = after(
      fighters(),
      round(rolls, [{ by: "ward", flee: [2] }, rearguard, melee("foe", "ward", [5], [4])]),
    );
    expect(["ward", "guard"].map((id) => [statsOf(fight, id).health, statsOf(fight, id).out])).toEqual([
      [20, "fled"],
      [16, undefined],
    ]);
  });
});

describe("Flee", () => {
  const running = (foe, more) =>
    round({ hero: [2, 3], foe: [4, 5] }, [
      { by: "hero", flee: [2], ...more },
      { by: "foe", ...foe },
    ]);

  test("its dice count as Defend, and a fighter who is hit still gets away", () => {
    const fight = after(DUEL, running(melee("foe", "hero", [4], [5])));
    expect([fight.attacks[0].strike.defense, statsOf(fight, "hero").health, statsOf(fight, "hero").out]).toEqual([
      13,
      15,
      "fled",
    ]);
  });

  test.each(["grapple", "shove"])("a %s stops it", (action) => {
    const fight = after(DUEL, running({ [action]: { target: "hero", dice: [4] } }));
    expect([resultsIn(fight).at(-1), statsOf(fight, "hero").out]).toEqual(["flee fails", undefined]);
  });

  test("it allows no shove", () => {
    expect(refused(DUEL, running({}, { shove: { target: "foe", dice: [3] } }))).toContain("A fighter who flees");
  });

  test("a monster whose morale fails is routed, and the tactician runs with it", () => {
    const fighters = [
      party("hero", { combatDice: 8, health: 500 }),
      ...["a", "b"].map((id) => mortal(id, { side: "foes", morale: 1, health: id === "a" ? 1 : 900 })),
    ];
    const { rounds } = playFight({ fighters, options }, { seed: 1 });
    expect(rounds.at(-1).declarations.find(({ by }) => by === "b").flee).toBeDefined();
    expect(replayFight(record(fighters, rounds, { options })).rounds.at(-1).out).toEqual(["b"]);
  });
});

describe("the ground", () => {
  const fighters = [party("hero"), party("ally"), horror({ shp: 3, threshold: 30 })];
  const ring = (by, dice) => ({ by, ground: { feature: BELL, target: "foe", dice } });
  const dice = { hero: { "bell of hero on foe 1": [2, 3, 3, 3] } };
  const first = round({ hero: [2, 3] }, [ring("hero", [2, 3])], { dice });

  test("a bell's 11 counts three times, and takes 1 SHP at THOLD 30", () => {
    expect(after(fighters, first).happenings.at(-1)).toMatchObject({ name: "Bell", harm: { amount: 33, lost: 1 } });
  });

  test("it takes its dice, and works once", () => {
    expect(refused(fighters, round({ hero: [2, 3] }, [ring("hero", [2])]))).toContain(
      "Bell needs more dice: it takes 2.",
    );
    expect(refused(fighters, first, round({ ally: [2, 3] }, [ring("ally", [2, 3])]))).toContain("Bell works once");
    const both = round({ hero: [2, 3], ally: [4, 5] }, [ring("hero", [2, 3]), ring("ally", [4, 5])]);
    expect(refused(fighters, both)).toContain("Bell works once");
  });
});

test.each([
  [undefined, 20, []],
  ["fails", 20, []],
  ["trips", 20, ["prone"]],
  ["stuns", 20, ["stunned"]],
  ["hurts", 11, []],
])("a stunt ruled %s", (stunt, health, conditions) => {
  const events = stunt && [{ type: "override", fighter: "hero", stunt, at: "resolve" }];
  const fight = after(
    DUEL,
    round({ hero: [4, 5] }, [{ by: "hero", stunt: { words: "Sand", target: "foe", dice: [4, 5] } }], { events }),
  );
  expect([statsOf(fight, "foe").health, conditionsOf(fight, "foe")]).toEqual([health, conditions]);
});

test("undoing Resolve puts back a fighter who moved, wherever it has been dragged since", async () => {
  const place = { x: 0, y: 0, width: 1, height: 1 };
  const path = [
    { x: 0, y: 0 },
    { x: 300, y: 0 },
  ];
  const dragged = { type: "patch", fighter: "hero", set: { place: { ...place, x: 400 } }, at: "end" };
  const fighters = [party("hero", { place }), mortal("foe")];
  const moved = round({ hero: [4, 5] }, [{ by: "hero", move: [4], path }]);
  expect(statsOf(after(fighters, moved), "hero").place.x).toBe(300);
  const { ledger } = await withoutResolve(
    { ledger: logOf(fighters, [{ ...moved, events: [dragged] }]), actors: {} },
    undefined,
    () => [],
  );
  expect(statsOf(restore(ledger), "hero").place).toEqual(place);
});

test("the tactician's manoeuvres are legal, and it uses each of them", () => {
  const fighter = fc.record({
    combatDice: fc.integer({ min: 1, max: 5 }),
    baseAttack: fc.integer({ min: 6, max: 16 }),
    baseDefense: fc.integer({ min: 8, max: 20 }),
    health: fc.integer({ min: 8, max: 60 }),
    morale: fc.option(fc.integer({ min: 4, max: 9 }), { nil: undefined }),
    temperament: fc.constantFrom("cunning", "cunning", "guarded", "craven", "pack", "plain"),
  });
  const used = new Set();
  fc.assert(
    fc.property(
      fc.array(fighter, { minLength: 3, maxLength: 7 }),
      fc.nat(),
      fc.constantFrom(0, 25),
      (cast, seed, distance) => {
        const fighters = cast.map((numbers, index) =>
          mortal(`f${index}`, { ...numbers, side: index % 2 ? "foes" : "party" }),
        );
        const played = playFight({ fighters, options, distance, ground: seed % 3 ? [] : [BELL, LEDGE] }, { seed });
        for (const declaration of played.rounds.flatMap(({ declarations }) => declarations))
          for (const field of Object.keys(declaration)) used.add(field);
        expect(replayFight(JSON.parse(JSON.stringify(played))).rounds).toHaveLength(played.rounds.length);
      },
    ),
    { seed: 14, numRuns: 150 },
  );
  expect(["grapple", "breakFree", "shove", "protect", "ground", "flee"].filter((field) => !used.has(field))).toEqual(
    [],
  );
});
