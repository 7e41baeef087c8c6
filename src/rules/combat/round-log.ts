import type { Declaration } from "../actions/index.ts";
import type { PoolRoll } from "../dice/pool.ts";
import { entry } from "../objects.ts";
import type { Fighter } from "../model/fighter.ts";
import type { Options } from "../model/options.ts";
import type { EventBody, FightEvent, Round } from "../model/record.ts";
import type { Id } from "../model/values.ts";
import { recordedDice } from "./dice.ts";
import { eventsBetween } from "./differences.ts";
import { advance } from "./machine.ts";
import { playRound, type Stage } from "./playback.ts";
import { createFight, toFighter, type FighterState, type Fight } from "./state.ts";

/**
 * One round, as far as it has got: the fighters as it opened, and its record. A live fight stores only this and plays
 * it back to know where it stands, so the record cannot drift from the game, and taking something back is an edit.
 */
export interface RoundLog {
  number: number;
  options: Options;
  fighters: Fighter[];
  round: Round;
  stage: Stage;
}

export function openRoundLog(fighters: Fighter[], options: Options, number = 1): RoundLog {
  return { number, options, fighters, round: { rolls: {}, declarations: [] }, stage: "roll" };
}

export function restore({ number, options, fighters, round, stage }: RoundLog): Fight {
  const fight = createFight(fighters, options, number);
  playRound(fight, round, stage);
  return fight;
}

/** The log that follows a closed round. */
export function nextRoundLog(log: RoundLog): RoundLog {
  const fight = restore(log);
  advance(fight, { type: "next" }, recordedDice({}));
  return openRoundLog(fight.fighters.map(toFighter), log.options, fight.round);
}

export function withRound(log: RoundLog, changes: Partial<Round>): RoundLog {
  return { ...log, round: { ...log.round, ...changes } };
}

export function eventsOf({ round }: RoundLog): FightEvent[] {
  return round.events ?? [];
}

export function subjectOf(event: EventBody): Id {
  return event.type === "join" ? event.fighter.id : event.fighter;
}

export function isRuling(event: EventBody): boolean {
  return event.type === "override" && (event.attack ?? event.result) !== undefined;
}

/** Whether it is the GM's damage with this id. */
export function isBlow(event: EventBody, id: string): boolean {
  return event.type === "damage" && event.id === id;
}

export function withPool(log: RoundLog, fighter: Id, pool: PoolRoll): RoundLog {
  return withRound(log, { rolls: { ...log.round.rolls, [fighter]: pool } });
}

/** A record plays Rage dice straight after their pool, so Endurance gained in between is entered before both. */
export function withRage(log: RoundLog, { id, stats }: FighterState, pool: PoolRoll): RoundLog {
  const events = eventsOf(log);
  const gained = events.some((event) => event.type === "patch" && event.fighter === id && event.set?.endurance);
  const early: FightEvent = { type: "patch", fighter: id, set: { endurance: stats.endurance }, at: "roll", after: 0 };
  return withPool(gained ? withRound(log, { events: [...events, early] }) : log, id, pool);
}

/** Takes a pool away before the order is fixed. What has happened to the fighter since now comes before its dice. */
export function withoutPool(log: RoundLog, fighter: Id): RoundLog {
  const rolls = Object.fromEntries(Object.entries(log.round.rolls).filter(([id]) => id !== fighter));
  const events = log.round.events?.map((event) => (subjectOf(event) === fighter ? { ...event, after: 0 } : event));
  return withRound(log, { rolls, events });
}

export function withDeclaration(log: RoundLog, declaration: Declaration): RoundLog {
  return withRound(log, { declarations: [...log.round.declarations, declaration] });
}

/** Adds an event at the point that the round has reached. `fight` is the log, restored. */
export function withEvent(log: RoundLog, fight: Fight, event: EventBody): RoundLog {
  const { stage, round } = log;
  const subject = subjectOf(event);
  const rolled = !!entry(round.rolls, subject);
  if (stage === "roll" && rolled && event.type === "leave") return withEvent(withoutPool(log, subject), fight, event);
  let timed: FightEvent = { ...event, at: "roll", after: Number(rolled) };
  if (stage === "declare") timed = { ...event, at: "resolve", after: round.declarations.length };
  if (stage === "resolved") timed = { ...event, at: "end", after: fight.batches };
  return withRound(log, { events: [...eventsOf(log), timed] });
}

/** Goes back, before Resolve, to when only `kept` declarations had been made. Events since then come at that point. */
export function rewound(log: RoundLog, kept: number): RoundLog {
  const events = log.round.events?.map((event) =>
    event.at === "resolve" ? { ...event, after: Math.min(event.after ?? kept, kept) } : event,
  );
  return withRound(log, { declarations: log.round.declarations.slice(0, kept), events });
}

/** The log with the events that make its fighters as they really are; the same log if they are so already. */
export function caughtUp(
  log: RoundLog,
  fight: Fight,
  actual: readonly Fighter[],
  refused: Record<Id, string> = {},
): RoundLog {
  const known = fight.fighters.map(({ stats }) => stats);
  return eventsBetween(known, actual)
    .map((event) => (event.type === "patch" ? { ...event, refused: entry(refused, event.fighter) } : event))
    .reduce((next, event) => withEvent(next, fight, event), log);
}
