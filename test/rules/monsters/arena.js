import { replayFight } from "../../../src/rules/combat/replay.ts";

export const MORTAL = { combatDice: 2, baseAttack: 10, baseDefense: 10, health: 30, stomach: 10 };

/** A foe with Defense 10 and 10 SHP at THOLD 10, unless told otherwise. */
export function horror({ shp = 10, threshold = 10, mode, superDie, ...more } = {}) {
  const { health: _, ...numbers } = MORTAL;
  return { ...numbers, id: "foe", side: "foes", supernatural: { shp, threshold, mode, superDie }, ...more };
}

export function mortal(more = {}) {
  return { ...MORTAL, id: "foe", side: "foes", ...more };
}

export function hero(more = {}) {
  return { ...MORTAL, id: "hero", side: "party", ...more };
}

export function replay(fighters, rounds, options) {
  return replayFight({ format: 1, options, fighters, rounds });
}

/**
 * Replays rounds of blows, each from a hero of its own, landing in the order given. A blow is its damage, or
 * `{ damage, aim, might, ...weapon }`. Every hero rolls 2 and 5: the 5 makes an attack of 15, and the 2 is damage that
 * the weapon's bonus makes up to the amount. A round is a list of blows, or `{ blows, ...more of the record }`.
 */
export function strike(foe, given, { options, others = [] } = {}) {
  const heroes = [];
  const rounds = given.map((round) => {
    const { blows, ...more } = Array.isArray(round) ? { blows: round } : round;
    const strikers = blows.map((blow) => {
      const { damage, aim, might, target = "foe", ...weapon } = typeof blow === "number" ? { damage: blow } : blow;
      const id = `hero${heroes.length}`;
      heroes.push(hero({ id, might, weapons: [{ id: "arm", damageBonus: damage - 2, ...weapon }] }));
      return { by: id, attacks: [{ target, attack: [5], damage: [2], aim }] };
    });
    return {
      rolls: Object.fromEntries(strikers.map(({ by }) => [by, { faces: [2, 5] }])),
      tieBreaks: Object.fromEntries(strikers.map(({ by }, index) => [by, [20 - index]])),
      declarations: strikers.toReversed(),
      ...more,
    };
  });
  const result = replay([foe, ...others, ...heroes], rounds, options);
  return {
    ...result,
    /** The foe's Health or SHP after each round. */
    left: result.rounds.map(({ remaining }) => remaining.foe),
    /** What reached Health or the threshold, blow by blow. */
    damage: result.rounds.flatMap(({ attacks }) => attacks.map(({ damage }) => damage)),
    out: result.rounds.map(({ out }) => out),
  };
}
