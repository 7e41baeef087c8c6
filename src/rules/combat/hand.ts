import type { Declaration } from "../actions/index.ts";
import { countFaces, countsToWorth } from "../dice/pool.ts";
import type { Die } from "../model/values.ts";
import { NONE, type FighterState } from "./state.ts";

/** Last round's delayed dice, unless this declaration releases them. */
export function heldDice({ carried }: FighterState, declaration: Declaration | null): readonly number[] {
  return carried.delayed && !declaration?.release ? carried.delayed.dice : NONE;
}

/** This round's kept dice, the delayed dice and the gifts. The static die is not part of it. */
export function handOf(fighter: FighterState, declaration = fighter.turn.declaration): number[] {
  const hand = fighter.turn.rolled.slice();
  for (const face of heldDice(fighter, declaration)) hand.push(face);
  for (const face of fighter.turn.gifts) hand.push(face);
  return hand;
}

/** The hand counted by face, after `first`, which goes at index 0. */
function countHand(fighter: FighterState, declaration: Declaration | null, first: number): number[] {
  const { rolled, gifts } = fighter.turn;
  const counts = countFaces(rolled, [first, 0, 0, 0, 0, 0, 0]);
  if (fighter.carried.delayed !== undefined) countFaces(heldDice(fighter, declaration), counts);
  if (gifts.length > 0) countFaces(gifts, counts);
  return counts;
}

/** How many dice of each face the fighter can place, indexed by face; the static die is counted at index 0. */
export function handCounts(fighter: FighterState, declaration = fighter.turn.declaration): number[] {
  return countHand(fighter, declaration, fighter.stats.staticDie ? 1 : 0);
}

/** Something that follows from a hand's faces, the static die and the set cap alone. */
type OfHand<T> = (fighter: FighterState, setCap: number, declaration: Declaration | null) => T;

/** Hands of up to this many dice are remembered: there are 252 of them. */
const SMALL_HAND = 5;
/** A small hand's number has a base-6 digit for each face, which counts its dice. */
const DIGIT = [0, 0, 1, 6, 36, 216, 1296];
const HAND_NUMBERS = 6 ** 5;

function numberOf(faces: readonly number[]): number {
  let number = 0;
  for (let die = 0; die < faces.length; die++) number += DIGIT[faces[die] ?? 0] ?? 0;
  return number;
}

/** Works a thing out once for each small hand, since a forecast deals the same few hands millions of times. */
export function oncePerHand<T>(make: OfHand<T>): OfHand<T> {
  const tables: (T | undefined)[][] = [];
  return (fighter, setCap, declaration) => {
    const { rolled, gifts } = fighter.turn;
    const held = heldDice(fighter, declaration);
    const others = held.length + gifts.length;
    if (rolled.length + others > SMALL_HAND) return make(fighter, setCap, declaration);
    const number = numberOf(rolled) + (others ? numberOf(held) + numberOf(gifts) : 0);
    const kind = (fighter.stats.staticDie ?? 0) * SMALL_HAND + Math.min(setCap, SMALL_HAND);
    const known = (tables[kind] ??= Array.from({ length: HAND_NUMBERS }));
    return (known[number] ??= make(fighter, setCap, declaration));
  };
}

const worthOfHand = oncePerHand((fighter, setCap, declaration): readonly number[] =>
  countsToWorth(countHand(fighter, declaration, fighter.stats.staticDie ?? 0), setCap),
);

/** What each face is worth to this fighter, indexed by face; the static die's worth is at index 0. */
export function worthTable(
  fighter: FighterState,
  setCap: number,
  declaration = fighter.turn.declaration,
): readonly number[] {
  return worthOfHand(fighter, setCap, declaration);
}

/** A die's place in a table that is indexed by face. */
export function faceIndex(die: Die | undefined): number {
  return typeof die === "number" ? die : 0;
}

export function worthOf(dice: readonly Die[] | undefined, worth: readonly number[]): number {
  if (dice === undefined) return 0;
  let total = 0;
  for (let place = 0; place < dice.length; place++) total += worth[faceIndex(dice[place])] ?? 0;
  return total;
}
