import fc from "fast-check";
import { expect, test } from "vitest";
import { createFight } from "../../../src/rules/combat/state.ts";
import { dealBlow } from "../../../src/rules/harm/pipeline.ts";
import { horror, mortal } from "./arena.js";

const RUNS = { seed: 3, numRuns: 1500 };
const whole = (min, max) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const tags = fc.subarray(["fire", "silver", "magic"]);

const ward = fc.oneof(
  fc.record({ type: fc.constant("immunity"), tags: fc.subarray(["fire", "mundane"]), bypass: tags }),
  fc.record({ type: fc.constant("reduction"), amount: whole(1, 8) }),
  fc.record({ type: fc.constant("absorption"), amount: whole(1, 25), per: fc.constantFrom("round", "fight") }),
);
const shared = {
  wards: fc
    .array(ward, { maxLength: 4 })
    .map((wards) => [...wards.map((one, index) => ({ ...one, id: `ward${index}` })), { id: "eye", type: "weakPoint" }]),
  seals: fc.array(
    fc.record({
      id: fc.constant("seal"),
      lowers: whole(0, 15),
      lifts: maybe(fc.constant("ward0")),
      broken: fc.boolean(),
    }),
    { maxLength: 1 },
  ),
  conditions: fc.subarray([{ id: "unaware" }]),
  kinds: fc.constant(["troll"]),
  might: whole(3, 7),
  hitDice: whole(0, 3),
};
const mode = fc.constantFrom("perHit", "perRound", "single");
const foe = fc.oneof(
  fc.record({ ...shared, shp: whole(1, 30), threshold: whole(1, 12), mode, superDie: maybe(whole(2, 8)) }).map(horror),
  fc.record(shared).map(mortal),
);
const blow = fc.record({
  amount: whole(0, 40),
  tags,
  bane: fc.subarray(["troll"]),
  might: maybe(whole(3, 7)),
  sneak: maybe(whole(1, 3)),
  aim: maybe(fc.constant("eye")),
});
const scene = fc.record({
  foe,
  blows: fc.array(blow, { minLength: 1, maxLength: 5 }),
  soak: whole(0, 12),
  options: fc.record({ hitDiceVariant: fc.boolean(), mightGap: maybe(whole(0, 3)) }),
});

/** Super damage dice depend only on their place in the round, so that two runs meet the same ones. */
const dice = (_fighter, _purpose, sides, from) => sides.map((die, index) => 1 + (((from + index) * 5) % die));

function play({ foe: stats, blows, soak, options }, afterEach = () => {}) {
  const fight = createFight([stats], options);
  const [target] = fight.fighters;
  target.turn.soak = soak;
  let lost = 0;
  for (const one of blows) {
    const harm = dealBlow(target, one, fight.options, dice);
    afterEach(target, harm);
    lost += harm.lost;
  }
  return lost;
}

test("more damage in any one blow never takes less in the round", () => {
  fc.assert(
    fc.property(scene, fc.nat(), whole(1, 30), (given, which, more) => {
      const blows = given.blows.map((one, index) =>
        index === which % given.blows.length ? { ...one, amount: one.amount + more } : one,
      );
      expect(play({ ...given, blows })).toBeGreaterThanOrEqual(play(given));
    }),
    RUNS,
  );
});

test("no store goes negative, and no blow heals", () => {
  fc.assert(
    fc.property(scene, (given) => {
      play(given, ({ stats, turn, carried }, harm) => {
        const drained = [...turn.absorbed, ...(carried.absorbed ?? [])];
        const stores = drained.map(({ ward: id, amount }) => stats.wards.find((one) => one.id === id).amount - amount);
        const amounts = [turn.soak, stats.supernatural?.shp ?? 0, harm.damage, harm.lost, harm.threshold?.wasted ?? 0];
        expect(Math.min(...stores, ...amounts)).toBeGreaterThanOrEqual(0);
      });
    }),
    RUNS,
  );
});
