import { LIMITS } from "../defaults.ts";
import { refusal } from "../refusals.ts";
import type { RollDie } from "./source.ts";

export const POOL_SIDES = 6;

/** A pool as rolled, 1s and extra dice included. */
export interface PoolRoll {
  faces: number[];
  rage?: number[];
}

export function isDropped(face: number): boolean {
  return face === 1;
}

export function addsDie(face: number): boolean {
  return face === POOL_SIDES;
}

export function checkPoolSize(dice: number): void {
  if (dice > LIMITS.poolDice) throw refusal("poolSize", null, { most: LIMITS.poolDice, dice });
}

/** How many dice were first rolled to give these faces. Each 6 adds a die, so it is the count of the other faces. */
export function startingDice(faces: readonly number[]): number {
  let dice = 0;
  for (const face of faces) if (!addsDie(face)) dice++;
  return dice;
}

export function rollPool(roll: RollDie, dice: number): number[] {
  checkPoolSize(dice);
  const faces: number[] = [];
  for (let owed = dice; owed > 0;) {
    const face = roll(POOL_SIDES);
    faces.push(face);
    if (!addsDie(face)) owed--;
  }
  return faces;
}

export function keptFaces(faces: number[]): number[] {
  return faces.filter((face) => !isDropped(face));
}

/** What each die of a set is multiplied by. */
export function setMultiplier(alike: number, setCap: number): number {
  return Math.min(alike, setCap);
}

/** How many dice show each face, indexed by face. */
export function countFaces(faces: readonly number[]): number[] {
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (const face of faces) counts[face] = (counts[face] ?? 0) + 1;
  return counts;
}

/** What a die of each face is worth in this hand, indexed by face. */
export function handWorth(hand: readonly number[], setCap: number): number[] {
  return countFaces(hand).map((alike, face) => face * setMultiplier(alike, setCap));
}
