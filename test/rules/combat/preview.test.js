import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { awaited } from "../../../src/rules/combat/declare.ts";
import { freshDice } from "../../../src/rules/combat/dice.ts";
import { advance } from "../../../src/rules/combat/machine.ts";
import { outcomeFingerprint, ownView } from "../../../src/rules/combat/fingerprint.ts";
import { previewAttacks, withDraft } from "../../../src/rules/combat/preview.ts";
import { mayRoll, poolSize } from "../../../src/rules/combat/roll.ts";
import { createFight, fighterIn } from "../../../src/rules/combat/state.ts";
import { viewFor } from "../../../src/rules/combat/view.ts";
import { armAttacks } from "../../../src/rules/combat/weapons.ts";
import { rollPool } from "../../../src/rules/dice/pool.ts";
import { seededDice } from "../../../src/rules/dice/source.ts";
import { decide, rageOdds } from "../../../src/rules/tactics/index.ts";
import { anyEncounter, MELEE, rolled, soldier } from "../tactics/encounters.js";
import { melee } from "./records.js";

/** Declares a round in which everyone goes for the same few targets. Each draft's preview must survive its declaring. */
function declareRound(fight, roll, dice) {
  for (const fighter of fight.fighters.filter(mayRoll))
    advance(fight, { type: "roll", fighter: fighter.id, faces: rollPool(roll, poolSize(fighter)) }, dice);
  advance(fight, { type: "order" }, dice);
  for (let id = awaited(fight); id !== null; id = awaited(fight)) {
    const fighter = fighterIn(fight, id);
    const declaration = decide(fight, fighter, "cunning", { ...MELEE, target: id === "f1" ? "f0" : "f1" });
    // The tactician seldom soaks.
    const [cover, ...soak] = declaration.defend ?? [];
    if (soak.length && !declaration.soak && !fighter.carried.delayed)
      Object.assign(declaration, { defend: undefined, cover, soak });
    const arms = fighter.turn.declaration ? fighter.turn.arms : armAttacks(fighter.stats, declaration);
    const drafted = previewAttacks(withDraft(fight, declaration, arms));
    advance(fight, { type: "declare", declaration }, dice);
    expect(previewAttacks(fight)).toEqual(drafted);
  }
}

/** What a GM may do between the last declaration and Resolve. */
function meddle(fight, roll, dice) {
  const { id, stats } = fight.fighters[roll(fight.fighters.length) - 1];
  const weapons = stats.weapons?.map((weapon) => ({ ...weapon, attackBonus: roll(9), damageBonus: roll(9) }));
  const events = [
    { type: "patch", set: { out: "fled" } },
    { type: "patch", set: { weapons } },
    { type: "damage", amount: roll(9) },
  ];
  const event = events[roll(4) - 1];
  if (event) advance(fight, { type: "event", event: { ...event, fighter: id } }, dice);
}

function expectForeseen(prospects, reports) {
  const sure = (attack, { certain }) => ({ ...attack, certain: undefined, harm: certain ? attack.harm : "unsure" });
  const inOrder = [...reports.filter(({ by }) => by !== null), ...reports.filter(({ by }) => by === null)];
  const seen = prospects.filter(({ by }) => by !== null);
  expect(prospects).toHaveLength(reports.length);
  expect(seen.map((prospect) => sure(prospect, prospect))).toEqual(seen.map((at, place) => sure(inOrder[place], at)));
  const unseen = (list) => list.slice(seen.length).map(({ strike }) => JSON.stringify(strike));
  expect(unseen(prospects).toSorted()).toEqual(unseen(inOrder).toSorted());
}

it("previews the attacks that Resolve reports, but for its own dice and for secrets", () => {
  const met = { certain: 0, unsure: 0, sharedSoak: 0, sharedAbsorption: 0, tallies: 0, lastShp: 0, unseen: 0 };
  const count = (prospects) => {
    for (const [place, { target, harm, certain }] of prospects.entries()) {
      met[certain ? "certain" : "unsure"]++;
      const earlier = prospects.slice(0, place).flatMap((other) => (other.target === target && other.harm) || []);
      if (!certain || !harm || !earlier.length) continue;
      const used = (kind) => earlier.some(({ steps }) => steps.some(({ step }) => step === kind));
      met.sharedSoak += used("soak");
      met.sharedAbsorption += used("absorption");
      met.tallies += harm.threshold?.tally > harm.damage;
      met.lastShp += harm.threshold?.points > harm.lost;
    }
  };
  const holds = fc.property(anyEncounter, fc.nat(), ({ fighters, options }, seed) => {
    const roll = seededDice(seed);
    const dice = freshDice(roll);
    // In a third of the fights the common target keeps a tally, and has few SHP to lose.
    const supernatural = { shp: roll(4), threshold: roll(8), mode: "perRound" };
    const cast = seed % 3 ? fighters : fighters.with(1, { ...fighters[1], supernatural });
    const fight = createFight(cast, options);
    // One player's view, in which no secret but a blow on their own fighter can change a number.
    const viewer = { owns: ({ id, hidden }) => id === "f1" || !hidden };
    for (let round = 0; round < 3; round++) {
      declareRound(fight, roll, dice);
      meddle(fight, roll, dice);
      const before = JSON.stringify(fight);
      const [forGm, forPlayer] = [previewAttacks(fight), previewAttacks(viewFor(fight, viewer))];
      expect(JSON.stringify(fight)).toBe(before);
      advance(fight, { type: "resolve" }, dice);
      expectForeseen(forGm, fight.attacks);
      expectForeseen(forPlayer, viewFor(fight, viewer).attacks);
      count(forGm);
      met.unseen += forPlayer.some(({ by }) => by === null);
      while (fight.phase === "aftermath")
        advance(fight, { ...fight.asks.find(({ faces }) => !faces), type: "answer" }, dice);
      advance(fight, { type: "next" }, dice);
    }
  });
  fc.assert(holds, { seed: 11, numRuns: 600 });
  expect(Math.min(...Object.values(met)), JSON.stringify(met)).toBeGreaterThan(9);
  expect(met.certain).toBeGreaterThan(2 * met.unsure);
});

describe("a fingerprint stored in a paused fight", () => {
  it("is still that of its commitment", () => {
    const claws = [{ id: "claw", count: 2 }];
    const { fight, declare } = rolled([
      [soldier("hero", "a", { combatDice: 5, weapons: claws }), [2, 3, 4, 5, 5]],
      [soldier("foe", "b", { combatDice: 4, reduction: 1 }), [2, 3, 4, 5]],
      [soldier("sniper", "b", { hidden: true }), [4, 5]],
    ]);
    declare({ by: "sniper", attacks: [{ target: "hero", attack: [4, 5], range: 5 }] });
    declare(melee("foe", "hero", [5], [3], { cover: 2, soak: [4] }));
    const attacks = [2, 4].map((die) => ({ target: "foe", attack: [die], damage: [5] }));
    const steps = '[{"step":"reduction","amount":1},{"step":"soak","amount":4}]';
    expect(outcomeFingerprint(fight, { by: "hero", attacks, defend: [3] })).toBe(
      `[[2,3,4,5,5],[[10,${steps}],[10,${steps}]],[3,8]]`,
    );
  });
});

it("tells the target of a hidden blast that it allows a save, and no more", () => {
  const weapons = [{ id: "fire", name: "Fire", rolled: { formula: "3d6", cost: 1, hit: "save", save: "will" } }];
  const { fight, declare } = rolled([
    [soldier("hero", "a"), [4, 5]],
    [soldier("mage", "b", { hidden: true, weapons }), [2, 3]],
  ]);
  declare({ by: "mage", attacks: [{ target: "hero", attack: [], weapon: "fire" }], do: [2] });
  const prospects = previewAttacks(ownView(fight, "hero"));
  expect(prospects).toMatchObject([{ by: null, certain: false, weapon: { rolled: { hit: "save", save: "will" } } }]);
  expect(JSON.stringify(prospects)).not.toMatch(/fire|3d6|mage"/i);
});

it("counts a drafted change of weapons, and its die, in the odds", () => {
  const weapons = [
    { id: "bow", ranged: true },
    { id: "spear", stowed: true },
  ];
  const chance = (faces, intent) => {
    const hands = [[soldier("archer", "a", { combatDice: faces.length, weapons }), faces], [soldier("foe", "b")]];
    const { fight, at } = rolled(hands, { phase: "roll" });
    return rageOdds(fight, at("archer"), at("foe"), MELEE, intent).plain.hit;
  };
  expect(chance([2, 5, 3], {})).toBe(0);
  expect(chance([2, 5, 3], { wield: ["spear"] })).toBe(1);
  expect(chance([5, 3], { wield: ["spear"] })).toBe(0);
  expect([0, 70].map((range) => chance([5, 3], { range }))).toEqual([1, 0]);
});
