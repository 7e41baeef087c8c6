import { checkFall, settleStomach } from "./falling.ts";
import { judge } from "./judge.ts";
import type { Roller } from "./live-dice.ts";
import { fighterIn, type Fight } from "./state.ts";

/** A fight that ends before Resolve has no Aftermath. Those whom the GM's damage has felled still make their saves. */
export async function makeLastSaves(fight: Fight, roll: Roller): Promise<void> {
  for (const fighter of fight.fighters) checkFall(fight, fighter);
  for (const ask of fight.asks.splice(0)) {
    const fighter = fighterIn(fight, ask.fighter);
    judge(fighter, ask, await roll(ask.sides, ask));
    fight.happenings.push({ kind: "roll", fighter: fighter.id, ask });
    settleStomach(fight, fighter, ask);
  }
}
