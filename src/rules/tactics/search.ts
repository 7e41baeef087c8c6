import { NOTHING, type Aside } from "./asides.ts";
import type { Course } from "./courses.ts";
import type { Peril } from "./defence.ts";
import type { Offence, Swing } from "./offence.ts";
import { lowest, NO_DICE, sizeOf, without, type Pile, type Purse } from "./purse.ts";

const MOST_BLOCKS = 6;

/** Where every die of a hand goes, and what that is worth. */
export interface Plan {
  value: number;
  purse: Purse;
  course: Course;
  /** The dice for the course's moves and then its deeds. */
  chores: Pile;
  delay: Aside;
  gift: Aside;
  swing: Swing | null;
  /** The guard, and whatever nothing else wanted. */
  defend: Pile;
  /** The cheapest of them is the Cover die. */
  soak: Pile;
  regain: Pile;
}

export interface Terms {
  /** Delayed dice oblige it to put a die on Defend. */
  mustDefend: boolean;
  maySoak: boolean;
  /** What a Regain die is worth. */
  regain: number;
}

/** Weighs plans for one hand, and keeps the best. */
export class Search {
  best: Plan | null = null;
  #delay = NOTHING;
  #gift = NOTHING;

  constructor(
    readonly purse: Purse,
    readonly dice: Pile,
    readonly peril: Peril,
    readonly terms: Terms,
  ) {}

  /** Weighs a course, with these dice set aside, behind no guard or the least that is owed. */
  open(offence: Offence, delay = NOTHING, gift = NOTHING): Pile {
    this.#delay = delay;
    this.#gift = gift;
    const free = without(this.dice, delay.dice | gift.dice);
    if (!this.terms.mustDefend) this.#weigh(offence, free, NO_DICE, NO_DICE);
    else if (free) this.#weigh(offence, free, lowest(free), NO_DICE);
    return free;
  }

  /** Weighs it behind each guard too: just enough to turn each blow, and a soak of what cannot be turned. */
  guarded(offence: Offence, delay = NOTHING, gift = NOTHING): void {
    const { purse, peril, terms } = this;
    const free = this.open(offence, delay, gift);
    if (!free) return;
    let tried = 0;
    for (const block of peril.blocks) {
      const defend = purse.cheapest(free, block);
      if (defend) this.#weigh(offence, free, defend, NO_DICE);
      if (defend && ++tried === MOST_BLOCKS) break;
    }
    if (!peril.threats.length) return;
    // Every point of Defense takes a point off a shot, even one that still hits.
    if (peril.threats.some(({ ranged }) => ranged)) this.#weigh(offence, free, free, NO_DICE);
    const cover = lowest(free);
    // A lone blow that one die can turn is better turned than soaked, which takes two.
    const isTurned = peril.threats.length === 1 && purse.worth(cover) >= (peril.blocks[0] ?? 0);
    if (!terms.maySoak || terms.mustDefend || cover === free || isTurned) return;
    const soak = purse.cheapest(free ^ cover, peril.harm(0, 0));
    this.#weigh(offence, free, NO_DICE, soak ? cover | soak : free);
  }

  #weigh(offence: Offence, free: Pile, guard: Pile, soak: Pile): void {
    const { purse, terms } = this;
    const { course } = offence;
    const unguarded = without(free, guard | soak);
    const chores = lowest(unguarded, course.moves + course.deeds);
    if (sizeOf(chores) < course.moves + course.deeds) return;
    const swing = offence.best(unguarded ^ chores);
    if (!swing && course.bound) return;
    const left = swing ? swing.left : unguarded ^ chores;
    const regain = terms.regain ? lowest(left) : NO_DICE;
    const later = this.#delay.value + course.outlook + (regain ? terms.regain : 0);
    const gains = (swing ? swing.value : 0) + this.#gift.value + later;
    if (this.best && gains <= this.best.value) return;
    const defend = guard | (left ^ regain);
    const value = gains - this.peril.cost(purse.worth(defend), purse.worth(soak ^ lowest(soak)), later);
    if (this.best && value <= this.best.value) return;
    this.best = { value, purse, course, chores, delay: this.#delay, gift: this.#gift, swing, defend, soak, regain };
  }
}
