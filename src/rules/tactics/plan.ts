import type { Declaration, Die } from "../combat/record.ts";
import { mustHit } from "../combat/weapons.ts";
import type { DelayAction } from "../fighter.ts";
import { appetiteFor, bestGift, delaysFor, NOTHING, regainWorth } from "./asides.ts";
import { coursesFor, declaredCourse, STAND, type Course } from "./courses.ts";
import { Peril } from "./defence.ts";
import { Offence } from "./offence.ts";
import { purseOf, sizeOf, without } from "./purse.ts";
import { Search, type Plan } from "./search.ts";
import type { Survey } from "./survey.ts";

/** What an ally is guessed to have use for, by a fighter with no target of its own to go by. */
const USUAL_APPETITE = 35;

/** A course changed so that it honours a delayed action; null if it cannot. Defend is seen to by the search. */
function honouring(course: Course, owed: DelayAction | undefined): Course | null {
  if (owed === "do") return course.deeds ? course : { ...course, deeds: 1 };
  if (owed !== "attack") return course;
  const first = course.marks.findIndex(({ weapon }) => mustHit(weapon));
  const { marks, bound, moves, deeds, wield, reload, outlook } = course;
  return first < 0 ? null : { marks, bound: Math.max(bound, first + 1), moves, deeds, wield, reload, outlook };
}

/** Dice are saved up only for an attack that is within reach. */
function isInReach({ marks, moves }: Course): boolean {
  return !moves && marks.some(({ weapon }) => !weapon.rolled);
}

/**
 * Trying every placing of a large hand is out of reach, so the choices are made one after another: the course, with
 * the whole hand; then the guard; then a delay; then a gift.
 */
function freshPlan(survey: Survey, peril: Peril, release: boolean): Plan | null {
  const { view, fighter, temper } = survey;
  const purse = purseOf(fighter, view.options.setCap, release ? { by: fighter.id, release } : null);
  const owed = release || !fighter.carried.delayed?.dice.length ? undefined : fighter.carried.delayed.action;
  const terms = { mustDefend: owed === "defend", maySoak: !temper.simple, regain: regainWorth(survey) };
  const search = new Search(purse, purse.all, peril, terms);
  const courses = purse.all ? coursesFor(survey, sizeOf(purse.all)) : [STAND];
  for (const open of courses) {
    const course = honouring(open, owed);
    if (course) search.open(new Offence(survey, course, purse));
  }
  if (!search.best || !purse.all) return search.best;

  const { course } = search.best;
  const offences = [new Offence(survey, course, purse)];
  // A course that costs dice of its own must also be weighed against doing without it.
  if (course.moves + course.deeds > 0 && owed !== "attack" && owed !== "do")
    offences.push(new Offence(survey, STAND, purse));
  const delays = courses.some(isInReach) ? delaysFor(survey, purse) : [];
  const mark = course.marks[0] ?? courses.find(({ marks }) => marks.length)?.marks[0];
  const gift = bestGift(survey, purse, mark ? appetiteFor(mark) : USUAL_APPETITE);
  for (const offence of offences) {
    if (peril.blocks.length) search.guarded(offence);
    for (const delay of delays) search.guarded(offence, delay);
    if (gift === NOTHING) continue;
    const { delay } = search.best;
    search.guarded(offence, NOTHING, gift);
    if (delay !== NOTHING && !(delay.dice & gift.dice)) search.guarded(offence, delay, gift);
  }
  return search.best;
}

/** The best plan for a fighter who has not declared, and whether it releases its delayed dice. */
export function planRound(survey: Survey): { plan: Plan | null; release: boolean } {
  const peril = new Peril(survey);
  const kept = freshPlan(survey, peril, false);
  const isHappy = kept && (!peril.threats.length || kept.value > 0);
  const released = survey.fighter.carried.delayed && !isHappy ? freshPlan(survey, peril, true) : null;
  return released && (!kept || released.value > kept.value)
    ? { plan: released, release: true }
    : { plan: kept, release: false };
}

/** The best plan for the dice that a revision may move: all but the `fixed` ones. */
export function planRevision(survey: Survey, earlier: Declaration, fixed: readonly Die[]): Plan | null {
  const { view, fighter, temper } = survey;
  const purse = purseOf(fighter, view.options.setCap, earlier);
  // Which of a huge hand's dice are surplus is not remembered, so its declaration stands.
  if (purse.surplus) return null;
  const terms = {
    mustDefend: fighter.carried.delayed?.action === "defend" && !earlier.release,
    maySoak: !temper.simple,
    regain: 0,
  };
  const search = new Search(purse, without(purse.all, purse.pileOf(fixed)), new Peril(survey), terms);
  search.guarded(new Offence(survey, declaredCourse(survey, earlier), purse));
  return search.best;
}
