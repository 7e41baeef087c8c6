import type { PoolRoll } from "../dice/pool.ts";
import type { Fighter, Id, Options } from "../fighter.ts";
import { recordedDice } from "./dice.ts";
import { eventsBetween } from "./differences.ts";
import { advance } from "./machine.ts";
import { playRound, type Stage } from "./playback.ts";
import { entry, type Declaration, type EventBody, type FightEvent, type Round } from "./record.ts";
import { createFight, toFighter, type Contender, type Fight } from "./state.ts";

/**
 * One round, as far as it has got: the fighters as it opened, and its record. A live fight stores only this and plays
 * it back to know where it stands, so the record cannot drift from the game, and taking something back is an edit.
 */
export interface Ledger {
  number: number;
  options: Options;
  fighters: Fighter[];
  round: Round;
  stage: Stage;
}

export function openLedger(fighters: Fighter[], options: Options, number = 1): Ledger {
  return { number, options, fighters, round: { rolls: {}, declarations: [] }, stage: "roll" };
}

export function restore({ number, options, fighters, round, stage }: Ledger): Fight {
  const fight = createFight(fighters, options, number);
  playRound(fight, round, stage);
  return fight;
}

/** The ledger that follows a closed round. */
export function nextLedger(ledger: Ledger): Ledger {
  const fight = restore(ledger);
  advance(fight, { type: "next" }, recordedDice({}));
  return openLedger(fight.fighters.map(toFighter), ledger.options, fight.round);
}

export function withRound(ledger: Ledger, changes: Partial<Round>): Ledger {
  return { ...ledger, round: { ...ledger.round, ...changes } };
}

export function eventsOf({ round }: Ledger): FightEvent[] {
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

export function withPool(ledger: Ledger, fighter: Id, pool: PoolRoll): Ledger {
  return withRound(ledger, { rolls: { ...ledger.round.rolls, [fighter]: pool } });
}

/** A record plays Rage dice straight after their pool, so Endurance gained in between is entered before both. */
export function withRage(ledger: Ledger, { id, stats }: Contender, pool: PoolRoll): Ledger {
  const events = eventsOf(ledger);
  const gained = events.some((event) => event.type === "patch" && event.fighter === id && event.set?.endurance);
  const early: FightEvent = { type: "patch", fighter: id, set: { endurance: stats.endurance }, at: "roll", after: 0 };
  return withPool(gained ? withRound(ledger, { events: [...events, early] }) : ledger, id, pool);
}

/** Takes a pool away before the order is fixed. What has happened to the fighter since now comes before its dice. */
export function withoutPool(ledger: Ledger, fighter: Id): Ledger {
  const rolls = Object.fromEntries(Object.entries(ledger.round.rolls).filter(([id]) => id !== fighter));
  const events = ledger.round.events?.map((event) => (subjectOf(event) === fighter ? { ...event, after: 0 } : event));
  return withRound(ledger, { rolls, events });
}

export function withDeclaration(ledger: Ledger, declaration: Declaration): Ledger {
  return withRound(ledger, { declarations: [...ledger.round.declarations, declaration] });
}

/** Adds an event at the point that the round has reached. `fight` is the ledger, restored. */
export function withEvent(ledger: Ledger, fight: Fight, event: EventBody): Ledger {
  const { stage, round } = ledger;
  const subject = subjectOf(event);
  const rolled = !!entry(round.rolls, subject);
  if (stage === "roll" && rolled && event.type === "leave")
    return withEvent(withoutPool(ledger, subject), fight, event);
  let timed: FightEvent = { ...event, at: "roll", after: Number(rolled) };
  if (stage === "declare") timed = { ...event, at: "resolve", after: round.declarations.length };
  if (stage === "resolved") timed = { ...event, at: "end", after: fight.batches };
  return withRound(ledger, { events: [...eventsOf(ledger), timed] });
}

/** Goes back, before Resolve, to when only `kept` declarations had been made. Events since then come at that point. */
export function rewound(ledger: Ledger, kept: number): Ledger {
  const events = ledger.round.events?.map((event) =>
    event.at === "resolve" ? { ...event, after: Math.min(event.after ?? kept, kept) } : event,
  );
  return withRound(ledger, { declarations: ledger.round.declarations.slice(0, kept), events });
}

/** The ledger with the events that make its fighters as they really are; the same ledger if they are so already. */
export function caughtUp(
  ledger: Ledger,
  fight: Fight,
  actual: readonly Fighter[],
  refused: Record<Id, string> = {},
): Ledger {
  const known = fight.fighters.map(({ stats }) => stats);
  return eventsBetween(known, actual)
    .map((event) => (event.type === "patch" ? { ...event, refused: entry(refused, event.fighter) } : event))
    .reduce((next, event) => withEvent(next, fight, event), ledger);
}
