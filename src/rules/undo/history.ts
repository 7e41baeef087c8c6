/**
 * Every undo works by replay: everything since is played again without the undone step, with the same dice and choices.
 * That removes the step's consequences too.
 */
import { dequal } from "dequal/lite";
import { eventsBetween } from "../combat/differences.ts";
import { isBlow, isRuling, nextRoundLog, restore, type RoundLog } from "../combat/round-log.ts";
import { makePendingRolls, restoreRolling, type Roller } from "../combat/live-dice.ts";
import type { Fighter } from "../model/fighter.ts";
import type { EventBody } from "../model/record.ts";
import type { Id } from "../model/values.ts";
import { keepEdit } from "./edits.ts";
import { playThrough, recordSteps, type RoundStep } from "./steps.ts";

/** The value of a patch's `refused` when the cause was Resolve rather than a blow. */
export const RESOLVE = "resolve";

/** A round of any fight, or a blow outside one. */
export interface PlayedRound {
  ledger: RoundLog;
  /** Each fighter's actor, which identifies it from one fight to the next. */
  actors: Record<Id, string>;
  /** A blow outside a fight. Its round log leaves conditions out, so that they are not counted down. */
  outside?: boolean;
}

/** By actor: its last state in the original history (`was`) and in the replayed one (`now`). */
export type Differences = Map<string, { was: Fighter; now: Fighter }>;

function eventOf(step: RoundStep): EventBody | undefined {
  return step.type === "event" ? step.event : undefined;
}

function isRefusalOf(step: RoundStep, cause: string): boolean {
  const event = eventOf(step);
  return event?.type === "patch" && event.refused === cause;
}

function rerecord(start: RoundLog, steps: RoundStep[], roll: Roller): ReturnType<typeof restoreRolling> {
  return restoreRolling(start, roll, (ledger) => recordSteps(ledger, steps));
}

function isAlike(was: Fighter, now: Fighter): boolean {
  return !eventsBetween([was], [now]).length && dequal(was.carried, now.carried);
}

function noteDifferences(
  differences: Differences,
  { actors, outside }: Omit<PlayedRound, "ledger">,
  old: Map<Id, Fighter>,
  ledger: RoundLog,
): void {
  for (const [id, now] of playThrough(ledger).lastSeen) {
    const [actor, was] = [actors[id], old.get(id)];
    if (!actor || !was) continue;
    const earlier = outside ? differences.get(actor) : undefined;
    const pair = earlier
      ? { was: { ...was, conditions: earlier.was.conditions }, now: { ...now, conditions: earlier.now.conditions } }
      : { was, now };
    if (isAlike(pair.was, pair.now)) differences.delete(actor);
    else differences.set(actor, pair);
  }
}

/** A fighter at the start of a later round. Any change to its actor between the rounds is merged as an edit. */
function entering(fighter: Fighter, { actors, outside }: PlayedRound, differences: Differences): Fighter {
  const difference = differences.get(actors[fighter.id] ?? "");
  if (!difference) return fighter;
  const { was, now } = difference;
  return keepEdit(was, fighter, outside ? { ...now, conditions: was.conditions } : now);
}

/**
 * Replays rounds, oldest first, without one of the GM's blows. Returns the new log of each affected round, or throws a
 * `RulesError` if a recorded step has become illegal.
 */
export async function withoutBlow<Round extends PlayedRound>(
  rounds: readonly Round[],
  blow: string,
  roll: Roller,
): Promise<{ ledgers: Map<Round, RoundLog>; differences: Differences }> {
  const ledgers = new Map<Round, RoundLog>();
  const differences: Differences = new Map();
  for (const round of rounds) {
    const { ledger: old, actors } = round;
    const hasBlow = old.round.events?.some((event) => isBlow(event, blow));
    if (!hasBlow && !Object.values(actors).some((actor) => differences.has(actor))) continue;
    const { steps, lastSeen } = playThrough(old);
    const kept = steps.flatMap((step): RoundStep[] => {
      const event = eventOf(step);
      if (event?.type === "join")
        return [{ type: "event", event: { ...event, fighter: entering(event.fighter, round, differences) } }];
      return (event && isBlow(event, blow)) || isRefusalOf(step, blow) ? [] : [step];
    });
    const fighters = old.fighters.map((fighter) => entering(fighter, round, differences));
    const played = await rerecord({ ...old, fighters }, kept, roll);
    // A closed round must stay closed, so make any new rolls that it calls for.
    const { ledger } = restore(old).phase === "closed" ? await makePendingRolls(played, roll) : played;
    ledgers.set(round, ledger);
    noteDifferences(differences, round, lastSeen, ledger);
  }
  return { ledgers, differences };
}

/** Whether a step is kept when Resolve is undone: edits, blows and seals are; rulings and late pools are not. */
function outlivesResolve(step: RoundStep): boolean {
  const event = eventOf(step);
  return !!event && !isRefusalOf(step, RESOLVE) && (event.type !== "override" || event.seal !== undefined);
}

/** The steps that lead from one round's end to the next one's opening. There are none unless the next was restarted. */
function stepsBetween(closed: RoundLog, next: RoundLog): RoundStep[] {
  const { fighters } = nextRoundLog(closed);
  return eventsBetween(fighters, next.fighters).map((event) => {
    return { type: "event", event, found: fighters.find(({ id }) => id === event.fighter) };
  });
}

/** Takes a round back to before its Resolve. `next` is the round after it, if that has been opened. */
export async function withoutResolve(
  round: PlayedRound,
  next: RoundLog | undefined,
  roll: Roller,
): Promise<{ ledger: RoundLog; differences: Differences }> {
  const [first, second] = [playThrough(round.ledger), next && playThrough(next)];
  const steps = [...first.steps, ...(next ? stepsBetween(round.ledger, next) : []), ...(second?.steps ?? [])];
  const at = steps.findIndex(({ type }) => type === "resolve");
  const declared = steps.slice(0, at).filter((step) => step.type !== "event" || !isRuling(step.event));
  const { ledger } = await rerecord(round.ledger, [...declared, ...steps.slice(at).filter(outlivesResolve)], roll);
  const differences: Differences = new Map();
  noteDifferences(differences, round, new Map([...first.lastSeen, ...(second?.lastSeen ?? [])]), ledger);
  return { ledger, differences };
}

/** Inserts a ruling just before Resolve, however late the GM makes it, and replays the rest of the round. */
export async function withRuling(ledger: RoundLog, ruling: EventBody, roll: Roller): Promise<RoundLog> {
  const steps = playThrough(ledger).steps.flatMap((step): RoundStep[] => {
    if (step.type === "resolve") return [{ type: "event", event: ruling }, step];
    return isRefusalOf(step, RESOLVE) ? [] : [step];
  });
  return (await rerecord(ledger, steps, roll)).ledger;
}
