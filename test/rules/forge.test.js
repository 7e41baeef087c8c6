import { describe, expect, it } from "vitest";
import { replayFight } from "../../src/rules/combat/replay.ts";
import { forgeMonster, THEME_IDS } from "../../src/rules/monsters/forge/forge.ts";
import { completeMonster, monsterFighter } from "../../src/rules/monsters/index.ts";
import { RANK_IDS, RANKS } from "../../src/rules/monsters/ranks.ts";

const ORDERS = RANK_IDS.flatMap((rank) =>
  THEME_IDS.flatMap((theme) => [1, 2, 3, 4].map((seed) => ({ rank, theme, seed }))),
);

/** The SHP that the second of two like blows takes from a foe that stands still. */
function secondBlow({ system, weapons }, tags, riteDone = false) {
  const seals = { ...system.seals, rite: { ...system.seals.rite, broken: riteDone } };
  // Its abilities would call for dice that this record does not hold.
  const monster = completeMonster({ ...system, seals, abilities: {}, shp: { value: 99, max: 99 } });
  const foe = { ...monsterFighter(monster, { weapons }), id: "foe", side: "night" };
  const blade = { id: "blade", tags, damageBonus: 43 };
  const hero = {
    id: "hero",
    side: "day",
    combatDice: 2,
    baseAttack: 30,
    baseDefense: 10,
    health: 9,
    stomach: 9,
    weapons: [blade],
  };
  const round = {
    rolls: { hero: { faces: [2, 5] } },
    declarations: [{ by: "hero", attacks: [{ target: "foe", weapon: "blade", attack: [2], damage: [5] }] }],
  };
  const [first, second] = replayFight({ format: 1, fighters: [hero, foe], rounds: [round, round] }).rounds;
  return first.remaining.foe - second.remaining.foe;
}

describe("the forge", () => {
  it("gives the same foe for the same order, and many for other seeds", () => {
    const order = { rank: "B", theme: "rime", seed: 7 };
    expect(forgeMonster(order)).toEqual(forgeMonster(order));
    expect(forgeMonster({ ...order, rank: "God" }).name).toBe(forgeMonster(order).name);
    const names = Array.from({ length: 50 }, (_, seed) => forgeMonster({ ...order, seed }).name);
    expect(new Set(names).size).toBeGreaterThan(35);
  });

  it("keeps every foe within its rank, and ties each part to one that exists", () => {
    for (const order of ORDERS) {
      const { system, weapons } = forgeMonster(order);
      const { leastShd, mostShd, threshold } = RANKS[order.rank];
      expect(system).toMatchObject({ supernatural: true, rank: order.rank, thold: threshold });
      expect(system.shd).toSatisfy((shd) => shd >= leastShd && shd <= mostShd);
      expect(system.shp.max).toSatisfy((shp) => shp >= system.shd && shp <= 8 * system.shd);
      expect(weapons.map(({ id }) => id)).toContain(system.abilities.rider.weapon);
      expect(system.wards).toHaveProperty(system.seals.bane.lifts);
      expect(system.weakness.text).toContain(system.seals.bane.tag);
    }
  });

  it("gives each a bane and a rite that make the same blow take more", () => {
    for (const order of ORDERS) {
      const foe = forgeMonster(order);
      const { tag } = foe.system.seals.bane;
      expect(secondBlow(foe, [tag]), foe.name).toBeGreaterThan(secondBlow(foe, []));
      expect(secondBlow(foe, [tag], true), foe.name).toBeGreaterThan(secondBlow(foe, [tag]));
    }
  });

  it("follows the world's scale and mode", () => {
    const { system } = forgeMonster(
      { rank: "A", theme: "cinder", seed: 3 },
      { ruleset: "classic", scale: "rifts", mode: "single" },
    );
    expect(system).toMatchObject({ thold: 100, shp: { max: system.shd } });
  });

  it.each([
    [{ rank: "D" }, /rank must be one of C, B, A, God/],
    [{ theme: "toString" }, /theme must be one of barrow/],
    [{ seed: 1.5 }, /seed must be a whole number/],
  ])("refuses %j", (fault, message) => {
    expect(() => forgeMonster({ rank: "C", theme: "barrow", seed: 1, ...fault })).toThrow(message);
  });
});
