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
 * One round so far: the fighters at its start, and its record. A live fight stores only this and replays it to get its
 * state, so the record cannot drift from the game, and an undo is an edit to the log.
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
  return event.type === "override" && (event.attack ?? event.result ?? event.stunt) !== undefined;
}

/** Whether it is the GM's damage with this id. */
export function isBlow(event: EventBody, id: string): boolean {
  return event.type === "damage" && event.id === id;
}

export function withPool(log: RoundLog, fighter: Id, pool: PoolRoll): RoundLog {
  return withRound(log, { rolls: { ...log.round.rolls, [fighter]: pool } });
}

/** Playback runs Rage dice straight after their pool, so Endurance gained between the two is recorded before both. */
export function withRage(log: RoundLog, { id, stats }: FighterState, pool: PoolRoll): RoundLog {
  const events = eventsOf(log);
  const gained = events.some((event) => event.type === "patch" && event.fighter === id && event.set?.endurance);
  const early: FightEvent = { type: "patch", fighter: id, set: { endurance: stats.endurance }, at: "roll", after: 0 };
  return withPool(gained ? withRound(log, { events: [...events, early] }) : log, id, pool);
}

/** Removes a fighter's pool before the order is fixed. Its events so far are moved to before its next roll. */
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

/** Before Resolve, drops all but the first `kept` declarations. Later events are moved back to that point. */
export function rewound(log: RoundLog, kept: number): RoundLog {
  const events = log.round.events?.map((event) =>
    event.at === "resolve" ? { ...event, after: Math.min(event.after ?? kept, kept) } : event,
  );
  return withRound(log, { declarations: log.round.declarations.slice(0, kept), events });
}

/** The log plus the events that make its fighters match `actual`; the same object if they already match. */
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
