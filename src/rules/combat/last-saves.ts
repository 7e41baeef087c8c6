import { checkFall, settleStomach } from "./falling.ts";
import { judge } from "./judge.ts";
import type { Roller } from "./live-dice.ts";
import { fighterIn, type Fight } from "./state.ts";

/** Rolls the Stomach saves owed for GM damage when a fight ends before Resolve, and so has no Aftermath. */
export async function makeLastSaves(fight: Fight, roll: Roller): Promise<void> {
  for (const fighter of fight.fighters) checkFall(fight, fighter);
  for (const ask of fight.asks.splice(0)) {
    const fighter = fighterIn(fight, ask.fighter);
    judge(fighter, ask, await roll(ask.sides, ask));
    fight.happenings.push({ kind: "roll", fighter: fighter.id, ask });
    settleStomach(fight, fighter, ask);
  }
}
