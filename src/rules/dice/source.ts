import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Rolls one die. The rules never roll for themselves: dice are passed in. */
export type RollDie = (sides: number) => number;

/** The generator takes a 32-bit seed; this multiplier mixes a larger seed's high bits into it. */
const GOLDEN = 0x9e3779b9;

/** Dice that repeat for the same seed. */
export function seededDice(seed: number): RollDie {
  const generator = xoroshiro128plus(seed ^ Math.imul(Math.floor(seed / 2 ** 32), GOLDEN));
  // Neighbouring seeds start in neighbouring states; a jump pulls them apart.
  generator.jump();
  // Scaling a 24-bit fraction favours no face by more than 1 in 16 million, and spares a division for every die.
  return (sides) => 1 + Math.floor(uniformFloat32(generator) * sides);
}

export function rollDice(roll: RollDie, count: number, sides: number): number[] {
  return Array.from({ length: count }, () => roll(sides));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
