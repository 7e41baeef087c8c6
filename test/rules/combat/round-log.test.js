/** A live round's ledger under all that a table does to it, in any order. */
import fc from "fast-check";
import { assert, expect, it } from "vitest";
import { pendingRolls } from "../../../src/rules/combat/aftermath.ts";
import { buildFightRecord } from "../../../src/rules/combat/build-record.ts";
import { awaited } from "../../../src/rules/combat/declare.ts";
import { MissingDice, withDice } from "../../../src/rules/combat/dice.ts";
import * as L from "../../../src/rules/combat/round-log.ts";
import { replayFight } from "../../../src/rules/combat/replay.ts";
import { mayRoll, poolSize } from "../../../src/rules/combat/roll.ts";
import { soundFighter } from "../../../src/rules/combat/soundness.ts";
import { fighterIn, vitality } from "../../../src/rules/combat/state.ts";
import { summarize, summaryFor } from "../../../src/rules/combat/summary.ts";
import { viewFor } from "../../../src/rules/combat/view.ts";
import { rollPool } from "../../../src/rules/dice/pool.ts";
import { seededDice } from "../../../src/rules/dice/source.ts";
import { withoutResolve, withRuling } from "../../../src/rules/undo/history.ts";
import { decide } from "../../../src/rules/tactics/decide.ts";
import { IN_MELEE } from "../../../src/rules/tactics/situation.ts";

const NUMBERS = { combatDice: 3, baseAttack: 10, baseDefense: 10, health: 8, most: 8, stomach: 12 };
const VENOM = { id: "venom", trigger: "hit", target: "victim", damage: "1d4", save: "stomach", condition: "poisoned" };
const CAST = [
  { id: "ann", side: "party", ...NUMBERS, grit: 10 },
  { id: "bo", side: "party", ...NUMBERS, grit: 10 },
  { id: "wolf", side: "foes", ...NUMBERS, morale: 7 },
  { id: "lurker", name: "lurker", side: "foes", ...NUMBERS, hidden: true, abilities: [VENOM] },
];

class Sitting {
  closed = new Map();

  constructor(seed) {
    this.roll = seededDice(seed);
    this.edit(L.openRoundLog(CAST, {}));
  }

  get actors() {
    return this.fight.fighters.map(({ stats }) => stats);
  }

  edit(start) {
    for (let ledger = start; ;) {
      try {
        this.ledger = ledger;
        this.fight = L.restore(this.ledger);
        return;
      } catch (error) {
        if (!(error instanceof MissingDice)) throw error;
        ledger = this.withRolled(ledger, error);
      }
    }
  }

  withRolled(ledger, { fighter, purpose, sides }) {
    const faces = sides.map((die) => this.roll(die));
    return { ...ledger, round: withDice(ledger.round, fighter, purpose, faces) };
  }

  catchUp(actors) {
    this.edit(L.caughtUp(this.ledger, this.fight, actors));
    const ids = (fighters) => fighters.map(({ id }) => id).toSorted();
    assert.deepEqual(ids(this.actors), ids(actors));
  }

  roller = async (sides) => sides.map((die) => this.roll(die));

  proceed() {
    const { ledger, fight } = this;
    const next = awaited(fight);
    if (fight.phase === "roll") {
      const pooled = (sum, one) => L.withPool(sum, one.id, { faces: rollPool(this.roll, poolSize(one)) });
      this.edit({ ...fight.fighters.filter(mayRoll).reduce(pooled, ledger), stage: "declare" });
    } else if (next) this.edit(L.withDeclaration(ledger, decide(fight, fighterIn(fight, next), "savage", IN_MELEE)));
    else if (fight.phase === "declare") this.edit({ ...ledger, stage: "resolved" });
    else if (fight.phase === "aftermath") this.edit(this.withRolled(ledger, pendingRolls(fight)[0]));
    else {
      this.closed.set(ledger.number, ledger);
      this.edit(L.nextRoundLog(ledger));
    }
  }
}

const MOVES = {
  proceed(sitting, _one, number) {
    for (let step = 0; step <= number % 6; step++) sitting.proceed();
  },
  heal(sitting, one, number) {
    const health = 1 + number;
    sitting.catchUp(sitting.actors.map((other) => (other === one ? { ...one, health } : other)));
    expect(fighterIn(sitting.fight, one.id).stats.health).toBe(health);
  },
  swap(sitting, _one, number) {
    const member = CAST[number % CAST.length];
    const others = sitting.actors.filter(({ id }) => id !== member.id);
    const isIn = others.length < sitting.actors.length;
    if (others.length) sitting.catchUp(isIn ? others : [...others, member]);
  },
  damage(sitting, { id }, amount) {
    sitting.edit(L.withEvent(sitting.ledger, sitting.fight, { type: "damage", fighter: id, amount }));
  },
  async overrule(sitting, _one, number) {
    const { ledger, fight } = sitting;
    const report = fight.attacks[number % fight.attacks.length];
    if (!report) return;
    const attack = { index: report.index, hit: !report.strike.hit };
    sitting.edit(await withRuling(ledger, { type: "override", fighter: report.by, attack }, sitting.roller));
  },
  async rewind(sitting, _one, number) {
    const { ledger } = sitting;
    if (ledger.stage === "resolved")
      sitting.edit((await withoutResolve({ ledger, actors: {} }, undefined, sitting.roller)).ledger);
    else if (ledger.stage === "declare")
      sitting.edit(L.rewound(ledger, Math.min(number, ledger.round.declarations.length)));
  },
};

const move = fc.tuple(fc.constantFrom("proceed", "proceed", "proceed", ...Object.keys(MOVES)), fc.nat(11), fc.nat(11));

function forAnyPlay(check) {
  const play = async (seed, moves) => {
    const sitting = new Sitting(seed);
    for (const [name, who, number] of moves) {
      await MOVES[name](sitting, sitting.actors[who % sitting.actors.length], number);
      check(sitting);
    }
  };
  const moves = fc.array(move, { minLength: 10, maxLength: 30 });
  return fc.assert(fc.asyncProperty(fc.nat(), moves, play), { seed: 7, numRuns: 100 });
}

it("follows every edit, and its record replays to the fighters as they stand", async () => {
  await forAnyPlay(({ ledger, closed, actors }) => {
    const record = JSON.parse(JSON.stringify(buildFightRecord(ledger, (round) => closed.get(round))));
    expect(replayFight(record).remaining).toEqual(Object.fromEntries(actors.map((one) => [one.id, vitality(one)])));
  });
});

it("never names a hidden fighter in a player's view or summary", async () => {
  const viewer = { owns: ({ id }) => id === "ann" };
  await forAnyPlay(({ ledger, fight }) => {
    if (!fight.fighters.some(({ stats }) => stats.hidden)) return;
    const view = viewFor(fight, viewer);
    // Ann knows what she has herself declared, and the ids in a roll's purpose are never shown.
    const others = view.fighters.filter(({ id }) => id !== "ann");
    const told = [{ ...view, fighters: others }, summaryFor(summarize(ledger, fight), viewer)];
    expect(JSON.stringify(told, (key, value) => (key === "purpose" ? "" : value))).not.toContain("lurker");
  });
});

it("does without a fighter's broken parts, and without a fighter that cannot be mended", () => {
  const [ann] = CAST;
  const weapons = [{ id: "axe" }, { id: "gun", name: "Gun", rolled: { formula: "lots", cost: 1, hit: "always" } }];
  const { fighter, faults } = soundFighter({ ...ann, baseAttack: 7.5, armor: NaN, weapons });
  expect(fighter).toEqual({ ...ann, baseAttack: 7, weapons: [{ id: "axe" }] });
  expect(faults).toEqual(["baseAttack", "armor", "Gun"].map((name) => expect.stringContaining(name)));
  expect(soundFighter({ ...ann, health: NaN }).fighter).toBeNull();
  expect(soundFighter(ann)).toEqual({ fighter: ann, faults: [] });
});
