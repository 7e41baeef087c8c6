import { mustHit } from "../combat/weapons.ts";
import type { Course } from "./courses.ts";
import { gainOf, type Mark } from "./marks.ts";
import { lowest, NO_DICE, sizeOf, without, type Pile, type Purse } from "./purse.ts";
import { harmOf, leastForce } from "./stakes.ts";
import type { Survey } from "./survey.ts";

/** To a one-click draft even a harmless hit is better than none, and a harder one better still. */
const GRAZE = 0.001;
/** A shot or charge that is counted is not thrown away for less than this. */
const SHOT = 0.5;

/** An attack, and those that follow it. */
export interface Swing {
  mark: Mark;
  attack: Pile;
  damage: Pile;
  next: Swing | null;
  /** What all of them are worth, and the dice that they leave. */
  value: number;
  left: Pile;
}

/** The attacks of one course, and the search for the best use of some dice on them. */
export class Offence {
  constructor(
    readonly survey: Survey,
    readonly course: Course,
    readonly purse: Purse,
  ) {}

  /**
   * The best attacks from `index` on; null if none is worth making, or the dice are too few for those that are bound.
   * `earlier` is the harm already planned on the same target.
   */
  best(dice: Pile, index = 0, earlier = 0): Swing | null {
    const { marks, bound } = this.course;
    if (index >= marks.length) return null;
    const mark = marks[index];
    if (!mark || sizeOf(dice) < mark.fewestDice) return null;
    let best: Swing | null;
    if (!mustHit(mark.weapon)) best = this.#swing(mark, NO_DICE, NO_DICE, dice, index, earlier);
    else if (mark.range !== undefined && !mark.weapon.rolled) best = this.#shot(mark, dice, index, earlier);
    else best = this.#blow(mark, dice, index, earlier);
    if (index >= bound) return best && best.value > 0 ? best : null;
    if (best && index + 1 === marks.length) return best;
    // The least that makes a bound attack legal, hit or miss.
    const attack = lowest(dice, Number(mustHit(mark.weapon)));
    return better(best, this.#swing(mark, attack, lowest(dice, mark.fewestDice) ^ attack, dice, index, earlier));
  }

  /** All that is useful on the shot; or, with more attacks to come, the least that harms. */
  #shot(mark: Mark, dice: Pile, index: number, earlier: number): Swing | null {
    const { need, force, bite } = mark;
    if (this.purse.worth(dice) < need) return null;
    const attack = this.#trim(mark, dice, 1 - need, earlier);
    const best = this.#swing(mark, attack, NO_DICE, dice, index, earlier);
    if (index + 1 === this.course.marks.length) return best;
    const least = this.purse.cheapest(dice, need - 1 + Math.max(1, leastForce(bite) - force));
    return least && least !== attack ? better(best, this.#swing(mark, least, NO_DICE, dice, index, earlier)) : best;
  }

  /** The cheapest hit, or one too high for the target to fend off. */
  #blow(mark: Mark, dice: Pile, index: number, earlier: number): Swing | null {
    const { purse } = this;
    const lean = purse.cheapest(dice, mark.need);
    if (!lean) return null;
    let best = this.#damaging(mark, lean, dice, index, earlier);
    const sure = mark.need + mark.quarry.dodge;
    if (this.survey.temper.wariness && purse.worth(lean) < sure && purse.worth(dice) > sure) {
      best = better(best, this.#damaging(mark, purse.cheapest(dice, sure), dice, index, earlier));
    }
    if (mark.weapon.rolled || index + 1 === this.course.marks.length) return best;
    const least = purse.cheapest(without(dice, lean), leastForce(mark.bite) - mark.force);
    return least && least !== best?.damage ? better(best, this.#swing(mark, lean, least, dice, index, earlier)) : best;
  }

  #damaging(mark: Mark, attack: Pile, dice: Pile, index: number, earlier: number): Swing | null {
    if (mark.weapon.rolled) return this.#swing(mark, attack, NO_DICE, dice, index, earlier);
    const rest = without(dice, attack);
    return rest ? this.#swing(mark, attack, this.#trim(mark, rest, 0, earlier), dice, index, earlier) : null;
  }

  /** Takes the cheapest dice off a pile for as long as they add nothing. `offset` turns its worth into force. */
  #trim({ quarry, bite, force }: Mark, pile: Pile, offset: number, earlier: number): Pile {
    if (this.survey.temper.simple || quarry.target.veiled) return pile;
    const useful = quarry.standing.enough - quarry.declared - earlier;
    let worth = this.purse.worth(pile) + offset;
    const full = Math.min(useful, harmOf(bite, force + worth));
    for (let die = lowest(pile); die !== pile; die = lowest(pile)) {
      worth -= this.purse.worth(die);
      if (worth <= 0 || harmOf(bite, force + worth) < full) break;
      pile ^= die;
    }
    return pile;
  }

  #swing(mark: Mark, attack: Pile, damage: Pile, dice: Pile, index: number, earlier: number): Swing | null {
    const { survey, purse, course } = this;
    const { weapon, quarry } = mark;
    const margin = purse.worth(attack) - mark.need;
    const dealt = weapon.rolled ? 0 : mark.range === undefined ? purse.worth(damage) : margin + 1;
    const harm = margin < 0 ? 0 : harmOf(mark.bite, mark.force + dealt);
    const left = without(dice, attack | damage);
    const isLast = index + 1 === course.marks.length;
    const next = isLast
      ? null
      : this.best(left, index + 1, course.marks[index + 1]?.quarry.target === quarry.target ? earlier + harm : 0);
    if (!next && index + 1 < course.bound) return null;

    let value = next ? next.value : 0;
    if (margin >= 0) {
      const canBeFended = margin < quarry.dodge && mustHit(weapon);
      value += gainOf(survey, mark, harm, earlier) * (canBeFended ? 1 - survey.temper.wariness : 1);
      if (survey.temper.simple) value += GRAZE * (dealt + 1);
    }
    if (weapon.uses !== undefined && !survey.temper.simple) value -= SHOT;
    return { mark, attack, damage, next, value, left: next ? next.left : left };
  }
}

function better(a: Swing | null, b: Swing | null): Swing | null {
  return a && (!b || a.value >= b.value) ? a : b;
}
