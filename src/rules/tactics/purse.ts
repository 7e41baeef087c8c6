import { handOf, oncePerHand, worthOf, worthTable } from "../combat/hand.ts";
import type { Declaration, Die } from "../combat/record.ts";
import type { Contender } from "../combat/state.ts";
import { countOf } from "../combat/weapons.ts";

/** Some of a purse's dice, one bit for each, the cheapest lowest. A search tries hundreds, and they cost no memory. */
export type Pile = number;

export const NO_DICE: Pile = 0;
/** The static die's face, as in a worth table. */
export const STATIC = 0;
const PILE_BITS = 30;
/** With this many of each face and the static die, a hand fits a pile. */
const MOST_ALIKE = 5;
/** The five cheapest dice, which are all that most hands have. */
const TABLED: Pile = 0b11111;
/** The answer to a greater need is not kept, so that a purse stays small. */
const MOST_NEEDED = 40;

export function without(pile: Pile, taken: Pile): Pile {
  return pile & ~taken;
}

export function holds(pile: Pile, dice: Pile): boolean {
  return (pile & dice) === dice;
}

export function sizeOf(pile: Pile): number {
  let size = 0;
  for (let left = pile; left; left &= left - 1) size++;
  return size;
}

/** The `count` cheapest dice of a pile, or all that it has. */
export function lowest(pile: Pile, count = 1): Pile {
  if (count === 1) return pile & -pile;
  let left = pile;
  for (let taken = 0; taken < count && left; taken++) left &= left - 1;
  return pile ^ left;
}

function lowestPlace(pile: Pile): number {
  return 31 - Math.clz32(pile & -pile);
}

/** Every die that a fighter can place, cheapest first. */
export class Purse {
  /** Each die as its worth × 8 + its face, which sorts them and keeps a set together. */
  readonly #dice: number[];
  readonly all: Pile;
  /** The worth of every pile of its cheapest dice. */
  readonly #worths = [0];
  /** Answers already given, by pile and by need. */
  readonly #names: Die[][] = [];
  readonly #hits: Pile[] = [];
  /** What a hand of over 30 dice holds beyond five of a face. It is never weighed, only added to the last blow. */
  surplus: number[] | undefined = undefined;
  surplusWorth = 0;

  constructor(fighter: Contender, setCap: number, declaration: Declaration | null) {
    const worth = worthTable(fighter, setCap, declaration);
    let hand = handOf(fighter, declaration);
    if (hand.length >= PILE_BITS) hand = this.#setSurplusAside(hand, worth);
    if (fighter.stats.staticDie) hand = [...hand, STATIC];
    this.#dice = hand.map((face) => (worth[face] ?? 0) * 8 + face).sort((a, b) => a - b);
    this.all = (1 << hand.length) - 1;
    for (let pile = 1; pile <= (this.all & TABLED); pile++) this.#worths.push(this.#sum(pile));
  }

  #setSurplusAside(hand: readonly number[], worth: readonly number[]): number[] {
    const fits = (face: number, place: number): boolean => countOf(hand.slice(0, place), face) < MOST_ALIKE;
    this.surplus = hand.filter((face, place) => !fits(face, place));
    this.surplusWorth = worthOf(this.surplus, worth);
    return hand.filter(fits);
  }

  /** The face of a pile's cheapest die. */
  face(pile: Pile): number {
    return (this.#dice[lowestPlace(pile)] ?? 0) & 7;
  }

  worth(pile: Pile): number {
    return pile <= TABLED ? (this.#worths[pile] ?? 0) : this.#sum(pile);
  }

  #sum(pile: Pile): number {
    let sum = 0;
    for (let left = pile; left; left &= left - 1) sum += (this.#dice[lowestPlace(left)] ?? 0) >> 3;
    return sum;
  }

  /** All the dice of one face. */
  alike(face: number): Pile {
    let pile = NO_DICE;
    for (let left = this.all; left; left &= left - 1) if (this.face(left) === face) pile |= left & -left;
    return pile;
  }

  /** The dice, one at least, of least worth that reach `need`; none if all of them fall short. */
  cheapest(pile: Pile, need: number): Pile {
    if (pile !== this.all || need > MOST_NEEDED) return this.#search(pile, need);
    return (this.#hits[Math.max(0, need)] ??= this.#search(pile, need));
  }

  #search(pile: Pile, need: number, limit = 1e9): Pile {
    let best = NO_DICE;
    let cheaper = NO_DICE;
    let reach = 0;
    // Each die in turn is tried as the dearest of the set, with the rest found among those before it.
    for (let left = pile; left && limit > need; left &= left - 1) {
      const die = left & -left;
      const worth = this.worth(die);
      if (worth >= limit) break;
      if (worth >= need) return die;
      reach += worth;
      const isLastAlike = left === die || this.face(left ^ die) !== this.face(die);
      const rest = reach >= need && isLastAlike ? this.#search(cheaper, need - worth, limit - worth) : NO_DICE;
      cheaper |= die;
      if (!rest) continue;
      best = rest | die;
      limit = this.worth(best);
    }
    return best;
  }

  #die(pile: Pile): Die {
    return this.face(pile) || "static";
  }

  /** A pile as a declaration names it. Fighters with like hands share the list, so it must not be changed. */
  named(pile: Pile): Die[] {
    return (this.#names[pile] ??= this.#list(pile));
  }

  #list(pile: Pile): Die[] {
    const dice: Die[] = [];
    for (let left = pile; left; left &= left - 1) dice.push(this.#die(left));
    return dice;
  }

  /** The pile of dice that a declaration names. */
  pileOf(dice: readonly Die[]): Pile {
    let pile = NO_DICE;
    for (const die of dice) pile |= lowest(without(this.alike(die === "static" ? STATIC : die), pile));
    return pile;
  }
}

/** The declaration only says whether the delayed dice are released. */
export const purseOf = oncePerHand((fighter, setCap, declaration) => new Purse(fighter, setCap, declaration));
