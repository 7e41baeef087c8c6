import { placedDice } from "../combat/hand.ts";
import type { Declaration } from "../combat/record.ts";
import { countOf, mustHit } from "../combat/weapons.ts";
import type { DelayAction } from "../fighter.ts";
import { delaysFor, giftsFor, NOTHING, regainWorth, type Aside } from "./asides.ts";
import { coursesFor, declaredCourse, type Course } from "./courses.ts";
import { guardsFor, perilOf, riskOf, type Guard, type Peril } from "./defence.ts";
import { bestOffence, type Offence } from "./offence.ts";
import { EMPTY, fundsOf, toPurse, total, without, type Funds, type Purse } from "./purse.ts";
import type { Survey } from "./survey.ts";

/** Where every die of a hand goes, and what that is worth. */
export interface Plan {
  value: number;
  release: boolean;
  course: Course;
  /** The dice for the course's moves and then its deeds. */
  chores: Purse;
  delay: Aside;
  gift: Aside;
  guard: Guard;
  offence: Offence;
  regain: Purse;
  /** What nothing else wanted. It goes on Defend. */
  spare: Purse;
}

/** What one search chooses among. */
interface Choices extends Funds {
  survey: Survey;
  peril: Peril;
  release: boolean;
  /** The action on which delayed dice oblige it to put a die. */
  owed: DelayAction | undefined;
  courses: Course[];
  delays: Aside[];
  gifts: Aside[];
  regain: number;
}

/** A course changed so that it honours a delayed action; null if it cannot. Defend is seen to by the guard. */
function honouring(course: Course, owed: DelayAction | undefined): Course | null {
  if (owed === "do") return course.deeds ? course : { ...course, deeds: 1 };
  if (owed !== "attack") return course;
  const first = course.marks.findIndex(({ weapon }) => mustHit(weapon));
  return first < 0 ? null : { ...course, bound: Math.max(course.bound, first + 1) };
}

/** The best plan, or `best` if none is better, for the dice that a delay and a gift have left. */
function complete(choices: Choices, delay: Aside, gift: Aside, free: Purse, best: Plan | null): Plan | null {
  const { survey, peril, worth, owed, release } = choices;
  const guards = guardsFor(survey, peril, free, worth);
  if (owed === "defend" && free.length) guards.push({ defend: free.slice(0, 1), soak: EMPTY });
  for (const guard of guards) {
    if (owed === "defend" && !guard.defend.length) continue;
    const unguarded = without(without(free, guard.defend), guard.soak);
    const soak = guard.soak.length ? total(guard.soak.slice(1), worth) : 0;
    for (const course of choices.courses) {
      const cost = course.moves + course.deeds;
      const offence =
        cost <= unguarded.length && bestOffence(survey, course, cost ? unguarded.slice(cost) : unguarded, worth);
      if (!offence) continue;
      const regain = choices.regain ? offence.left.slice(0, 1) : EMPTY;
      const spare = without(offence.left, regain);
      const { loss, survival } = riskOf(survey, peril, total(guard.defend, worth) + total(spare, worth), soak);
      const later = delay.value + course.outlook + regain.length * choices.regain;
      const value = offence.value + gift.value + later * survival - loss;
      if (best && value <= best.value) continue;
      best = { value, release, course, chores: unguarded.slice(0, cost), delay, gift, guard, offence, regain, spare };
    }
  }
  return best;
}

function search(choices: Choices): Plan | null {
  const { gifts: received } = choices.survey.fighter.turn;
  let best: Plan | null = null;
  for (const delay of choices.delays) {
    const kept = without(choices.dice, delay.dice);
    for (const gift of choices.gifts) {
      const [face] = gift.dice;
      if (face !== undefined && countOf(kept, face) <= countOf(received, face)) continue;
      best = complete(choices, delay, gift, without(kept, gift.dice), best);
    }
  }
  return best;
}

function freshPlan(survey: Survey, peril: Peril, release: boolean): Plan | null {
  const { view, fighter } = survey;
  const { dice, worth } = fundsOf(fighter, view.options.setCap, release ? { by: fighter.id, release } : null);
  const owed = release || !fighter.carried.delayed?.dice.length ? undefined : fighter.carried.delayed.action;
  const open = coursesFor(survey, dice.length);
  const courses = owed ? open.flatMap((course) => honouring(course, owed) ?? []) : open;
  // Dice are saved up only for an attack that is within reach.
  const inReach = open.some(({ marks, moves }) => !moves && marks.some(({ weapon }) => !weapon.rolled));
  const delays = inReach ? delaysFor(survey, worth) : [NOTHING];
  const gifts = giftsFor(survey, dice, worth);
  return search({ survey, peril, release, dice, worth, owed, courses, delays, gifts, regain: regainWorth(survey) });
}

/** The best plan for a fighter who has not declared. Null only for an empty choice. */
export function planRound(survey: Survey): Plan | null {
  const peril = perilOf(survey);
  const kept = freshPlan(survey, peril, false);
  if (!survey.fighter.carried.delayed || (kept && (!peril.threats.length || kept.offence.value > 0))) return kept;
  const released = freshPlan(survey, peril, true);
  return released && (!kept || released.value > kept.value) ? released : kept;
}

/** The best plan for the dice that a revision may move. */
export function planRevision(survey: Survey, earlier: Declaration): Plan | null {
  const { view, fighter } = survey;
  const { dice, worth } = fundsOf(fighter, view.options.setCap, earlier);
  const fixed = placedDice({ ...earlier, attacks: undefined, defend: undefined, cover: undefined, soak: undefined });
  const owesDefend = fighter.carried.delayed?.action === "defend" && !earlier.release;
  return search({
    survey,
    peril: perilOf(survey),
    release: false,
    dice: without(dice, toPurse(fixed)),
    worth,
    owed: owesDefend ? "defend" : undefined,
    courses: [declaredCourse(survey, earlier)],
    delays: [NOTHING],
    gifts: [NOTHING],
    regain: 0,
  });
}
