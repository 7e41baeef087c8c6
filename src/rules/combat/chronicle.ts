import type { Fighter, Id } from "../fighter.ts";
import { eventsBetween } from "./differences.ts";
import { restore, type Ledger } from "./ledger.ts";
import { rageDebt } from "./rage.ts";
import type { FightRecord } from "./record.ts";

/**
 * The record of a fight that stands at `live`. `earlier` gives the ledger of a closed round; where one has been lost,
 * the record opens after it. What a round that is not yet closed has done to the fighters goes in as `closing`.
 */
export function chronicle(
  live: Ledger,
  earlier: (round: number) => Ledger | undefined,
  rageRolls?: Record<Id, number[]>,
): FightRecord {
  const fight = restore(live);
  const closed = fight.phase === "closed" ? [live] : [];
  for (let ledger = earlier(live.number - 1); ledger; ledger = earlier(ledger.number - 1)) closed.unshift(ledger);

  const now = fight.fighters.map((fighter): Fighter => {
    return fighter.turn.rageDice ? { ...fighter.stats, rageDebt: rageDebt(fighter) } : fighter.stats;
  });
  const [first = live] = closed;
  const last = closed.at(-1);
  const closing = eventsBetween(last ? restore(last).fighters.map(({ stats }) => stats) : first.fighters, now);
  return {
    format: 1,
    options: first.options,
    ...(first.number > 1 && { firstRound: first.number }),
    fighters: first.fighters,
    rounds: closed.map(({ round }) => round),
    ...(closing.length > 0 && { closing }),
    ...(rageRolls && { rageRolls }),
  };
}
