import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Rolls one die. The rules never roll for themselves: dice are passed in. */
export type RollDie = (sides: number) => number;

/** Dice that repeat for the same seed. */
export function seededDice(seed: number): RollDie {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start in neighbouring states; a jump pulls them apart.
  generator.jump();
  return (sides) => uniformInt(generator, 1, sides);
}

export function rollDice(roll: RollDie, count: number, sides: number): number[] {
  return Array.from({ length: count }, () => roll(sides));
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
