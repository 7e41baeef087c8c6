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

/** How many starting dice these faces account for: every die but a 6 ends a chain. */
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
  return faces.some(isDropped) ? faces.filter((face) => !isDropped(face)) : faces;
}

/** What each die of a set is multiplied by. */
export function setMultiplier(alike: number, setCap: number): number {
  return alike > setCap ? setCap : alike;
}

/** Adds these faces to a count of dice that is indexed by face. */
export function countFaces(faces: readonly number[], counts: number[]): number[] {
  for (let die = 0; die < faces.length; die++) {
    const face = faces[die] ?? 0;
    counts[face] = (counts[face] ?? 0) + 1;
  }
  return counts;
}

/** Turns a count of dice by face into what a die of each face is worth, in place. */
export function countsToWorth(counts: number[], setCap: number): number[] {
  for (let face = 2; face <= POOL_SIDES; face++) counts[face] = face * setMultiplier(counts[face] ?? 0, setCap);
  return counts;
}

/** What a die of each face is worth in this hand, indexed by face. */
export function handWorth(hand: readonly number[], setCap: number): number[] {
  return countsToWorth(countFaces(hand, [0, 0, 0, 0, 0, 0, 0]), setCap);
}
