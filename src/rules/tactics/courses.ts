import type { Declaration } from "../combat/record.ts";
import { findFighter } from "../combat/state.ts";
import { FISTS, isReady, mostAttacks, wieldedWeapons } from "../combat/weapons.ts";
import type { Id, Weapon } from "../fighter.ts";
import { markOf, marksWith, movesFor, promiseOf, type Mark } from "./marks.ts";
import { quarryOf, shortlist, type Quarry } from "./quarry.ts";
import { isEngaged } from "./situation.ts";
import type { Survey } from "./survey.ts";

const MOST_ATTACKS = 8;
const SHORTLIST = 2;
/** A move towards an enemy is worth more than any other use of a die that does no harm. */
const STRIDE = 12;

/** A line of action for the round: the chores that it takes, and the attacks that it opens. */
export interface Course {
  /** The attacks on offer, in order. The first `bound` of them must be made. */
  marks: Mark[];
  bound: number;
  moves: number;
  deeds: number;
  wield?: Id[];
  reload?: Id[];
  /** What its chores are worth in later rounds. */
  outlook: number;
}

export const STAND: Course = {
  marks: [],
  bound: 0,
  moves: 0,
  deeds: 0,
  wield: undefined,
  reload: undefined,
  outlook: 0,
};

/** The attacks that can follow an opening one: its weapon's others, and those of the other weapons in hand. */
function followUps(survey: Survey, opening: Mark, offers: Mark[]): Mark[] {
  const most = Math.min(MOST_ATTACKS, mostAttacks(survey.fighter.stats));
  const marks = [opening];
  if (most < 2 || survey.temper.simple) return marks;
  const moves = movesFor(survey, opening);
  const alike = offers.filter(
    (mark) =>
      movesFor(survey, mark) <= moves &&
      (mark.aim === undefined || mark === opening) &&
      (mark.range === undefined || opening.range !== undefined),
  );
  const { weapon, quarry } = opening;
  if (weapon.rolled) {
    const others = alike.filter((mark) => mark.weapon === weapon && mark.quarry !== quarry);
    marks.push(...others.slice(0, (weapon.count ?? 1) - 1));
  }
  const used = new Set<Weapon>();
  for (const mark of [opening, ...alike]) {
    if (mark.quarry !== quarry || mark.weapon.rolled || used.has(mark.weapon)) continue;
    used.add(mark.weapon);
    const attacks = Math.min(most, mark.weapon.count ?? 1, mark.weapon.uses ?? Infinity);
    for (let made = mark === opening ? 1 : 0; made < attacks; made++) marks.push(mark);
  }
  return marks.slice(0, most);
}

function attackCourse(survey: Survey, opening: Mark, offers: Mark[]): Course {
  const { rolled } = opening.weapon;
  const marks = followUps(survey, opening, offers);
  const moves = movesFor(survey, opening);
  return {
    marks,
    bound: rolled ? 1 : 0,
    moves,
    deeds: rolled?.cost ?? 0,
    wield: undefined,
    reload: undefined,
    outlook: 0,
  };
}

/** The same course with its attacks dealt out in turn among the quarries in reach; null if that changes nothing. */
function spread(survey: Survey, course: Course, offers: Mark[]): Course | null {
  if (course.marks.length < 2 || course.bound) return null;
  const marks = course.marks.map((mark, index) => {
    const isLike = (other: Mark): boolean =>
      other.weapon === mark.weapon &&
      other.aim === undefined &&
      (other.range === undefined) === (mark.range === undefined);
    const others = offers.filter(
      (other) => isLike(other) && other.quarry !== mark.quarry && movesFor(survey, other) <= course.moves,
    );
    return others[(index % (others.length + 1)) - 1] ?? mark;
  });
  return marks.some((mark, index) => mark !== course.marks[index]) ? { ...course, marks } : null;
}

function bestPromise(survey: Survey, marks: readonly Mark[]): number {
  return marks.reduce((best, mark) => Math.max(best, promiseOf(survey, mark)), 0);
}

/** Drawing a better weapon, or readying a spent one. */
function armingCourses(survey: Survey, quarries: Quarry[], inHand: Mark[], engaged: boolean, dice: number): Course[] {
  const { weapons = [] } = survey.fighter.stats;
  const wielded = wieldedWeapons(survey.fighter.stats);
  const idle = weapons.filter((weapon) => weapon.uses !== 0 && (weapon.stowed || weapon.unloaded));
  if (!inHand.length && !wielded.includes(FISTS)) idle.push(FISTS);
  if (!idle.length) return [];
  // A weapon that needs a walk first is worth less than one that can be used from here.
  const promise = (marks: Mark[]): number =>
    marks.reduce((best, mark) => Math.max(best, promiseOf(survey, mark) / (1 + movesFor(survey, mark) / 2)), 0);
  const now = promise(inHand);
  return idle.flatMap((weapon): Course[] => {
    const offers = quarries.flatMap((quarry) => marksWith(survey, quarry, weapon, engaged));
    const better = promise(offers) - now;
    if (!weapon.stowed && weapon.unloaded) {
      const deeds = Math.min(dice, weapon.unloaded);
      const outlook = (promise(offers) * deeds) / (weapon.unloaded + (weapon.rolled?.cost ?? 0));
      const marks = inHand.filter((mark) => !mark.weapon.rolled && !movesFor(survey, mark)).slice(0, 1);
      return [{ ...STAND, marks, deeds, reload: Array.from({ length: deeds }, () => weapon.id), outlook }];
    }
    if (!offers.length || (inHand.length && better <= 2)) return [];
    const kept = wielded.filter(({ rolled }) => rolled ?? weapon.rolled);
    const wield = [weapon, ...kept].filter((held) => held !== FISTS).map(({ id }) => id);
    const outlook = 2 * Math.max(better, 1) + STRIDE;
    const armed = isReady(weapon) ? offers.map((mark) => attackCourse(survey, mark, offers)) : [];
    return [STAND, ...armed].map((course) => ({ ...course, deeds: course.deeds + 1, wield, outlook }));
  });
}

/** Every course worth weighing for a fighter with this many dice. */
export function coursesFor(survey: Survey, dice: number): Course[] {
  const { view, fighter, situation } = survey;
  if (!mostAttacks(fighter.stats)) return [STAND];
  const weapons = wieldedWeapons(fighter.stats);
  const targets = weapons.reduce((most, { rolled, count = 1 }) => Math.max(most, rolled ? count : 1), SHORTLIST);
  const quarries = shortlist(survey, Math.min(MOST_ATTACKS, targets));
  const engaged = isEngaged(view.fighters, fighter, situation);
  const offers: Mark[] = [];
  for (const quarry of quarries) {
    for (const weapon of weapons) if (isReady(weapon)) marksWith(survey, quarry, weapon, engaged, offers);
  }
  const courses = offers.map((mark) => attackCourse(survey, mark, offers));
  if (mostAttacks(fighter.stats) > 1)
    courses.push(...courses.flatMap((course) => spread(survey, course, offers) ?? []));
  // An attack that costs nothing to consider already includes the choice of not making it.
  if (courses.every(({ moves, deeds, bound }) => moves + deeds + bound > 0)) courses.push(STAND);
  if (fighter.stats.weapons) courses.push(...armingCourses(survey, quarries, offers, engaged, dice));

  const afar = offers.filter((mark) => movesFor(survey, mark) > 0);
  if (!afar.length) return courses;
  const fromHere = offers.filter((mark) => !afar.includes(mark));
  if (fromHere.length && bestPromise(survey, afar) <= 1.5 * bestPromise(survey, fromHere)) return courses;
  const moves = Math.min(dice, ...afar.map((mark) => movesFor(survey, mark)));
  for (const course of courses) if (course.moves) course.outlook += STRIDE * moves;
  // One die short, too, so that a die can be spared for a delayed action or a guard.
  const walks = [moves, moves - 1].filter((count) => count > 0);
  return [...courses, ...walks.map((count) => ({ ...STAND, moves: count, outlook: STRIDE * count }))];
}

/** In a revision the attacks stay as declared. */
export function declaredCourse(survey: Survey, { attacks = [] }: Declaration): Course {
  const { view, fighter } = survey;
  const marks = fighter.turn.arms.map((weapon, index) => {
    const attack = attacks[index];
    const target = findFighter(view, attack?.target ?? "");
    const quarry = quarryOf(survey, target ?? fighter);
    // A target who has left the fight, or is out of sight, is worth nothing but still has to be given its dice.
    if (!target) quarry.declared = quarry.standing.enough;
    return markOf(survey, quarry, weapon, attack?.range, attack?.aim);
  });
  return { marks, bound: marks.length, moves: 0, deeds: 0, wield: undefined, reload: undefined, outlook: 0 };
}
