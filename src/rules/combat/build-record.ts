import type { Fighter } from "../model/fighter.ts";
import type { FightRecord } from "../model/record.ts";
import type { Id } from "../model/values.ts";
import { eventsBetween } from "./differences.ts";
import { restore, type RoundLog } from "./round-log.ts";
import { rageDebt } from "./rage.ts";

/**
 * Builds the record of a fight whose current round is `live`. `earlier` gives the log of a closed round; if one is
 * missing, the record starts after it. Changes to the fighters from a round that is not yet closed go in `closing`.
 */
export function buildFightRecord(
  live: RoundLog,
  earlier: (round: number) => RoundLog | undefined,
  rageRolls?: Record<Id, number[]>,
): FightRecord {
  const fight = restore(live);
  const closed = fight.phase === "closed" ? [live] : [];
  for (let log = earlier(live.number - 1); log; log = earlier(log.number - 1)) closed.unshift(log);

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
