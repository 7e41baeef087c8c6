import { checkFall, settleStomach } from "./falling.ts";
import { judge } from "./judge.ts";
import type { Roller } from "./live-dice.ts";
import { fighterIn, type Fight } from "./state.ts";

/** Rolls the Stomach saves owed for GM damage when a fight ends before Resolve, and so has no Aftermath. */
export async function makeLastSaves(fight: Fight, roll: Roller): Promise<void> {
  for (const fighter of fight.fighters) checkFall(fight, fighter);
  for (const pending of fight.asks.splice(0)) {
    const fighter = fighterIn(fight, pending.fighter);
    judge(fighter, pending, await roll(pending.sides, pending));
    fight.happenings.push({ kind: "roll", fighter: fighter.id, ask: pending });
    settleStomach(fight, fighter, pending);
  }
}
