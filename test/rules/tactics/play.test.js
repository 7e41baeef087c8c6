import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { worthTable } from "../../../src/rules/combat/hand.ts";
import { createFight } from "../../../src/rules/combat/state.ts";
import { playFight, replayFight, simulateEncounter } from "../../../src/index.ts";
import { anyEncounter, mirror, soldier } from "./encounters.js";

const declarations = (encounter, seeds, tactics) =>
  Array.from({ length: seeds }, (_, seed) => playFight(encounter, { seed, tactics }).rounds)
    .flat()
    .flatMap((round) => round.declarations);

describe("playFight", () => {
  it("gives a record that replays, and a simulation of one fight ends the same way", () => {
    const replays = fc.property(anyEncounter, fc.nat(), (encounter, seed) => {
      const before = structuredClone(encounter);
      const record = JSON.parse(JSON.stringify(playFight(encounter, { seed })));
      const fallen = replayFight(record).rounds.flatMap(({ out }) => out);
      const { meanRounds, fates } = simulateEncounter(encounter, { fights: 1, seed });
      expect(meanRounds).toBe(record.rounds.length);
      expect(Object.keys(fates).filter((id) => fates[id].out)).toEqual(fallen.toSorted());
      expect(encounter).toEqual(before);
    });
    fc.assert(replays, { seed: 1, numRuns: 60, endOnFailure: true });
  });

  it("gives a record that can be edited without changing a later fight", () => {
    const play = () => playFight(mirror(2), { seed: 3, tactics: { a: "plain" } });
    const before = structuredClone(play());
    for (const { attacks = [], defend } of play().rounds.flatMap((round) => round.declarations)) {
      for (const dice of [defend, ...attacks.flatMap(({ attack, damage }) => [attack, damage])]) dice?.fill(7);
    }
    expect(play()).toEqual(before);
  });

  it("values a hand by its own set cap and static die, whatever was played before", () => {
    for (const [setCap, staticDie] of [1, 2, 3, 9].flatMap((cap) => [2, 6, undefined].map((die) => [cap, die]))) {
      const [fighter] = createFight(mirror(1, { staticDie }).fighters).fighters;
      fighter.turn.rolled = [3, 3, 3, 3, 5];
      expect(worthTable(fighter, setCap)).toEqual([staticDie ?? 0, 0, 0, 3 * Math.min(4, setCap), 0, 5, 0]);
    }
  });

  it("repeats for a seed, and differs for another", () => {
    expect(playFight(mirror(2), { seed: 7 })).toEqual(playFight(mirror(2), { seed: 7 }));
    for (const seed of [8, -7, 7 + 2 ** 32])
      expect(playFight(mirror(2), { seed })).not.toEqual(playFight(mirror(2), { seed: 7 }));
  });

  it("plays pools of 50 dice", () => {
    const giants = mirror(2, { combatDice: 50, health: 3000, attacks: 3, staticDie: 4 });
    const record = playFight(giants, { seed: 1, tactics: { a: "cunning", b: "plain" } });
    expect(replayFight(record).rounds.at(-1).out).not.toEqual([]);
  });

  it("lets cunning use every action", () => {
    const weapons = [
      { id: "axe", stowed: true },
      { id: "bow", ranged: true, uses: 2 },
      { id: "cannon", ranged: true, rolled: { formula: "4d6", cost: 1, reload: 1, hit: "attack" } },
    ];
    const encounter = { ...mirror(3, { combatDice: 3, endurance: 10, health: 30, weapons }), distance: 30 };
    const made = [
      ...declarations(encounter, 30),
      ...declarations({ ...mirror(3, { weapons: [{ id: "axe" }] }), distance: 20 }, 30),
    ];
    const actions = [
      "attacks",
      "by",
      "coop",
      "cover",
      "defend",
      "delay",
      "do",
      "move",
      "regain",
      "release",
      "reload",
      "soak",
      "wield",
    ];
    expect([...new Set(made.flatMap(Object.keys))].toSorted()).toEqual(actions);
    const used = new Set(made.flatMap(({ attacks = [] }) => attacks.map(({ weapon }) => weapon)));
    expect([...used]).toEqual(expect.arrayContaining(["axe", "bow", "cannon"]));
  });

  it.each(["plain", "cunning"])(
    "%s strikes in melee only once Move dice have closed the gap, and none shoots there",
    (tactic) => {
      const fighters = [soldier("a", "a", { weapons: [{ id: "axe" }] }), soldier("b", "b", { health: 60 })];
      for (let seed = 0; seed < 20; seed++) {
        let gap = 35;
        for (const { move = [], attacks = [] } of playFight(
          { fighters, distance: gap },
          { seed, tactics: { a: tactic } },
        ).rounds.flatMap((round) => round.declarations)) {
          gap = Math.max(0, gap - 10 * move.length);
          for (const { range = 0 } of attacks) expect(range).toBe(gap);
        }
      }
    },
  );
});

describe("simulateEncounter", () => {
  it("accounts for every fight", () => {
    const { wins, draws, rounds, deaths, fates, meanRounds } = simulateEncounter(mirror(2), { fights: 200, seed: 3 });
    expect(wins.a + wins.b + draws).toBe(200);
    expect(rounds.reduce((sum, count, length) => sum + count * length, 0) / 200).toBe(meanRounds);
    expect(deaths.a).toBeCloseTo((fates.a0.dead + fates.a1.dead) / 200);
  });

  it("has cunning beat plain", () => {
    const tactics = { a: "cunning", b: "plain" };
    expect(simulateEncounter(mirror(4), { fights: 500, seed: 1, tactics }).wins.a).toBeGreaterThanOrEqual(480);
    expect(simulateEncounter(mirror(1), { fights: 1000, seed: 1, tactics }).wins.a).toBeGreaterThanOrEqual(620);
  });

  it("answers at once when a side is empty", () => {
    const alone = simulateEncounter({ fighters: [soldier("a", "a")] }, { fights: 1e6, tactics: { b: "plain" } });
    expect(alone).toMatchObject({ verdict: "unopposed", played: 1, wins: { a: 1e6, b: 0 }, draws: 0, meanRounds: 0 });
    expect(simulateEncounter({ fighters: [] }, { fights: 5 })).toMatchObject({ verdict: "unopposed", draws: 5 });
    expect(playFight({ fighters: [soldier("a", "a")] }).rounds).toEqual([]);
  });

  it.each([
    ["immune", 1, { wards: [{ id: "mist", type: "immunity", tags: ["mundane"] }] }],
    ["unaware", 1, { conditions: [{ id: "unaware" }] }],
    ["out of each other's league", 10, { baseDefense: 500 }],
  ])("gives up early on fighters who are all %s", (_name, size, changes) => {
    const summary = simulateEncounter(mirror(size, changes), { fights: 1e6 });
    expect(summary).toMatchObject({ verdict: "stalemate", fights: 1e6, draws: 1e6, meanRounds: 100 });
    expect(summary.played).toBeLessThanOrEqual(200);
  });

  it.each([
    [mirror(101), {}, /at most 200 fighters/],
    [mirror(1), { fights: 1_000_001 }, /from 1 to 1,000,000/],
    [mirror(1), { fights: 0 }, /from 1 to 1,000,000/],
    [mirror(1), { seed: 0.5 }, /seed must be a whole number/],
    [mirror(1), { tactics: { a: "clever" } }, /"clever" is no tactic/],
    [{ ...mirror(1), distance: -1 }, {}, /0 metres or more/],
    [mirror(1, { combatDice: 51 }), {}, /combatDice/],
    [{ fighters: [soldier("a", "a"), soldier("a", "b")] }, {}, /already in the fight/],
    [undefined, {}, /fighters is missing/],
  ])("refuses bad input %#", (encounter, options, message) => {
    expect(() => simulateEncounter(encounter, options)).toThrow(
      expect.objectContaining({ name: "RulesError", message: expect.stringMatching(message) }),
    );
  });
});
