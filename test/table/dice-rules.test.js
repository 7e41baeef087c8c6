import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { handWorth, keptFaces, rollPool, startingDice } from "../../src/rules/dice/pool.ts";
import { seededDice, sum } from "../../src/rules/dice/source.ts";
import { openTable, VERSIONS } from "../../stand-in/harness.js";

/** P(initiative = 0 to 8) for one, two and three dice. */
const CHANCES = {
  1: [1 / 6, 0, 1 / 6, 1 / 6, 1 / 6, 1 / 6, 1 / 36, 0, 1 / 36],
  2: [1 / 36, 0, 1 / 18, 1 / 18, 1 / 12, 1 / 9, 5 / 54, 1 / 9, 11 / 108],
  3: [1 / 216, 0, 1 / 72, 1 / 72, 1 / 36, 1 / 24, 7 / 144, 5 / 72, 11 / 144],
};

/** Every way that a pool can fall with at most one 6, which covers every initiative below 12. */
function everyFall(dice, faces = []) {
  if (startingDice(faces) === dice) return [faces];
  const next = faces.includes(6) ? [1, 2, 3, 4, 5] : [1, 2, 3, 4, 5, 6];
  return next.flatMap((face) => everyFall(dice, [...faces, face]));
}

/** Each case is `{ dice, rage, stream }`, where the stream is more faces than its roll will need. */
function byRules(cases) {
  return cases.map(({ dice, rage, stream }) => {
    const left = [...stream];
    const pool = { faces: rollPool(() => left.shift(), dice) };
    if (rage) pool.rage = rollPool(() => left.shift(), 1);
    const hand = keptFaces([...pool.faces, ...(pool.rage ?? [])]);
    const worth = handWorth(hand, 3);
    return { pool, initiative: sum(hand), worth: sum(hand.map((face) => worth[face])) };
  });
}

async function byRollClass(page, cases) {
  const run = async (json) => {
    const { randomUniform } = CONFIG.Dice;
    const results = [];
    for (const { dice, rage, stream } of JSON.parse(json)) {
      CONFIG.Dice.randomUniform = () => 1 - (stream.shift() - 0.5) / 6;
      const roll = await Roll.create(`${dice}d6pool`).evaluate();
      if (rage) await roll.addRage();
      results.push({ pool: roll.pool, initiative: roll.total, worth: roll.worth });
    }
    CONFIG.Dice.randomUniform = randomUniform;
    return JSON.stringify(results);
  };
  return JSON.parse(await page.evaluate(run, JSON.stringify(cases)));
}

function seededCase(dice, rage, seed) {
  return { dice, rage, stream: rollPool(seededDice(seed), dice).concat(rollPool(seededDice(~seed), 2)) };
}

describe.each(VERSIONS)("the Roll class and the rules on v%i", (version) => {
  let table, gm;
  beforeAll(async () => {
    table = await openTable({ version });
    gm = await table.join("GM");
  });
  afterAll(() => table.close());

  it("agree on every pool", async () => {
    const pool = fc.tuple(fc.integer({ min: 0, max: 50 }), fc.boolean(), fc.nat()).map((args) => seededCase(...args));
    const agree = async (cases) => {
      expect(await byRollClass(gm, cases)).toEqual(byRules(cases));
    };
    await fc.assert(fc.asyncProperty(fc.array(pool, { minLength: 1, maxLength: 20 }), agree), { seed: 2, numRuns: 30 });
  });

  it("need no Dice So Nice for a private pool (foundryvtt-fallout#766)", async () => {
    await gm.evaluate(() => ui.chat.processMessage("/gmr 3d6pool").then(() => {}));
    await table.settled();
    expect(await gm.locator(".whisper .pool-card").count()).toBe(1);
    expect([await gm.evaluate(() => game.dice3d), table.takeErrors()]).toEqual([undefined, []]);
  });

  describe.each([
    ["the rules", byRules],
    ["the Roll class", (cases) => byRollClass(gm, cases)],
  ])("%s", (_name, rollAll) => {
    it.each([1, 2, 3])("give the exact chance of each low initiative with %i dice", async (dice) => {
      const rolled = await rollAll(everyFall(dice).map((stream) => ({ dice, stream })));
      const chances = CHANCES[dice].map((_, initiative) =>
        sum(rolled.filter((roll) => roll.initiative === initiative).map(({ pool }) => 6 ** -pool.faces.length)),
      );
      expect(chances).toEqual(CHANCES[dice].map((chance) => expect.closeTo(chance, 12)));
    });

    it("roll 6n/5 dice, for an initiative of mean 4n and variance 11.6n", async () => {
      const [dice, count] = [3, 4000];
      const rolled = await rollAll(Array.from({ length: count }, (_, seed) => seededCase(dice, false, seed)));
      const mean = (of) => sum(rolled.map(of)) / count;
      // Each margin is about four standard errors of this sample.
      expect(Math.abs(mean(({ pool }) => pool.faces.length) - 1.2 * dice)).toBeLessThan(0.055);
      expect(Math.abs(mean(({ initiative }) => initiative) - 4 * dice)).toBeLessThan(0.38);
      expect(Math.abs(mean(({ initiative }) => (initiative - 4 * dice) ** 2) - 11.6 * dice)).toBeLessThan(4.7);
    });
  });
});
