import { D20, TIE_BREAK, type Dice } from "./dice.ts";
import { canAct, type FighterState, type Fight } from "./state.ts";

/** Initiative, or at a `depth` above 0 that d20 of a tie. */
function speedOf({ turn }: FighterState, depth: number): number {
  return depth === 0 ? turn.initiative : (turn.tieBreaks[depth - 1] ?? 0);
}

/**
 * Puts a fighter at `place`, or before the faster ones back to `from`. This is an insertion sort: for a handful of
 * fighters it costs a fraction of the built-in one.
 */
function insert(fighters: FighterState[], fighter: FighterState, place: number, from: number, depth: number): void {
  const speed = speedOf(fighter, depth);
  for (; place > from; place--) {
    const before = fighters[place - 1];
    if (before === undefined || speedOf(before, depth) <= speed) break;
    fighters[place] = before;
  }
  fighters[place] = fighter;
}

/** In a sorted stretch of the list, each run that is level rolls d20s and is sorted again, until none is. */
function breakTies(fighters: FighterState[], from: number, to: number, depth: number, dice: Dice): void {
  let start = from;
  let level = -1;
  for (let place = from; place <= to; place++) {
    const fighter = place < to ? fighters[place] : undefined;
    const speed = fighter === undefined ? -1 : speedOf(fighter, depth);
    if (speed === level) continue;
    if (place - start > 1) rollOff(fighters, start, place, depth, dice);
    start = place;
    level = speed;
  }
}

function rollOff(fighters: FighterState[], from: number, to: number, depth: number, dice: Dice): void {
  for (let place = from; place < to; place++) {
    const fighter = fighters[place];
    if (fighter === undefined) continue;
    const d20 = dice(fighter.id, TIE_BREAK, D20, depth);
    fighter.turn.tieBreaks = depth ? [...fighter.turn.tieBreaks, ...d20] : d20;
    insert(fighters, fighter, place, from, depth + 1);
  }
  breakTies(fighters, from, to, depth + 1, dice);
}

/** Ends the Roll phase. */
export function fixOrder(fight: Fight, dice: Dice): void {
  const rollers: FighterState[] = [];
  fight.fighters.forEach((fighter) => {
    if (fighter.turn.roll !== null && canAct(fighter)) insert(rollers, fighter, rollers.push(fighter) - 1, 0, 0);
  });
  breakTies(rollers, 0, rollers.length, 0, dice);
  fight.order = rollers.map(({ id }) => id);
  fight.next = 0;
  fight.phase = "declare";
}
