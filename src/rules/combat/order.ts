import { D20, TIE_BREAK, type Dice } from "./dice.ts";
import { canAct, type Fight, type FighterState } from "./state.ts";

/** Initiative at `depth` 0; above that, the fighter's nth tie-break d20. */
function speedOf({ turn }: FighterState, depth: number): number {
  return depth === 0 ? turn.initiative : (turn.tieBreaks[depth - 1] ?? 0);
}

/** Tied fighters each roll a d20, and roll again until no tie is left. */
function slowestFirst(fighters: FighterState[], dice: Dice, depth = 0): FighterState[] {
  const speeds = [...new Set(fighters.map((fighter) => speedOf(fighter, depth)))].toSorted((a, b) => a - b);
  return speeds.flatMap((speed) => {
    const level = fighters.filter((fighter) => speedOf(fighter, depth) === speed);
    if (level.length === 1) return level;
    for (const { id, turn } of level)
      turn.tieBreaks = [...turn.tieBreaks.slice(0, depth), ...dice(id, TIE_BREAK, D20, depth)];
    return slowestFirst(level, dice, depth + 1);
  });
}

/** Ends the Roll phase. */
export function fixOrder(fight: Fight, dice: Dice): void {
  const rollers = fight.fighters.filter((fighter) => fighter.turn.roll !== null && canAct(fighter));
  fight.order = slowestFirst(rollers, dice).map(({ id }) => id);
  fight.next = 0;
  fight.phase = "declare";
}
