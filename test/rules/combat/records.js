/** Small records for examples. A fighter's pool is as large as the faces that its first round gives it. */
import { replayFight } from "../../../src/index.ts";

export function mortal(id, more = {}) {
  return { id, side: id, combatDice: 2, baseAttack: 10, baseDefense: 11, health: 20, stomach: 10, ...more };
}

/** `rolls` maps ids to faces, or to a whole roll. */
export function round(rolls, declarations, more = {}) {
  const pools = Object.entries(rolls).map(([id, roll]) => [id, Array.isArray(roll) ? { faces: roll } : roll]);
  return { rolls: Object.fromEntries(pools), declarations, ...more };
}

export function record(fighters, rounds, more = {}) {
  return { format: 1, fighters, rounds, ...more };
}

export function replay(fighters, rounds, more) {
  return replayFight(record(fighters, rounds, more));
}

export const melee = (by, target, attack, damage, more = {}) => ({
  by,
  attacks: [{ target, attack, damage }],
  ...more,
});

/** The error that a record is refused with. */
export function refusalOf(bad) {
  try {
    replayFight(bad);
  } catch (error) {
    return error;
  }
  throw new Error("The record replayed.");
}
