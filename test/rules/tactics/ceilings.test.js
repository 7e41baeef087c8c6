import { expect, test } from "vitest";
import { attackOdds, playFight, replayFight, RulesError, simulateEncounter } from "../../../src/index.ts";
import { mirror, soldier } from "./encounters.js";

const HUGE = 1e9;

const CALLS = {
  simulateEncounter: (encounter) => simulateEncounter(encounter, { fights: 2 }),
  playFight,
  attackOdds: ({ fighters: [attacker, target], ...rest }) => attackOdds(attacker, target, rest),
};

/** Has every number that an encounter can have. */
function fullEncounter() {
  const rolled = { formula: "2d6", cost: 1, reload: 1, hit: "save" };
  const weapons = [
    { id: "axe", count: 2, attackBonus: 1, damageBonus: 1, armorCap: 2, sneak: 2 },
    { id: "gun", ranged: true, count: 2, uses: 3, unloaded: 1, rolled },
  ];
  const numbers = { reduction: 1, damageBonus: 1, attacks: 2, most: 20, reflex: 5, will: 5, might: 3, move: 10 };
  const wards = [
    { id: "hide", type: "reduction", amount: 1 },
    { id: "fog", type: "absorption", amount: 1, per: "fight" },
    { id: "eye", type: "weakPoint", penalty: 1, threshold: 1 },
  ];
  const ability = { id: "roar", trigger: "lostShp", target: "enemies", moreThan: 0, save: "will", saveTarget: 9 };
  return {
    fighters: [
      soldier("ann", "a", { ...numbers, weapons, endurance: 20, rageDebt: 1, grit: 3, staticDie: 2 }),
      soldier("troll", "b", {
        ...numbers,
        supernatural: { shp: 5, threshold: 2, superDie: 6 },
        hitDice: 2,
        morale: 9,
        wards,
        seals: [{ id: "rite", tag: "mundane", lowers: 1 }],
        abilities: [{ ...ability, condition: "poisoned", rounds: 1, heals: 1 }],
      }),
    ],
    options: { setCap: 3, stomachTarget: 20, checkTarget: 20, rageDice: 1, mightGap: 2 },
    distance: 5,
  };
}

function placesOfNumbers(data) {
  return Object.entries(data).flatMap(([key, value]) => {
    if (typeof value === "number") return [[data, key]];
    return typeof value === "object" ? placesOfNumbers(value) : [];
  });
}

test.each(Object.keys(CALLS))("%s refuses a huge Rage debt, Rage allowance or run of super dice", (name) => {
  const call = (encounter) => () => CALLS[name](encounter);
  expect(call(mirror(1, { rageDebt: HUGE }))).toThrow(/rageDebt must be at most 1,000, not 1000000000\.$/);
  expect(call({ ...mirror(1, { endurance: HUGE }), options: { rageDice: HUGE } })).toThrow(
    "rageDice must be at most 50,",
  );
  const supernatural = { shp: HUGE, threshold: 1, superDie: 6 };
  expect(call(mirror(1, { supernatural, damageBonus: HUGE }))).toThrow(
    /shp, with a super damage die, .* at most 1,000/,
  );
});

test.each(Object.keys(CALLS))("%s answers or refuses at once, whichever number is huge", (name) => {
  const answered = placesOfNumbers(fullEncounter()).filter((_, index) => {
    const encounter = fullEncounter();
    const [holder, key] = placesOfNumbers(encounter)[index];
    holder[key] = HUGE;
    try {
      return CALLS[name](encounter);
    } catch (error) {
      if (error instanceof RulesError) return false;
      throw error;
    }
  });
  expect(answered.length).toBeGreaterThan(50);
});

test("a record with such numbers still replays", () => {
  const record = playFight(mirror(1));
  expect(replayFight({ ...record, options: { rageDice: HUGE } })).toEqual(replayFight(record));
});
