/** A round as the list of things that were done in it, so that it can be played again with one of them left out. */
import type { Declaration } from "../actions/index.ts";
import { pendingRolls } from "../combat/aftermath.ts";
import { nextDeclarer } from "../combat/declare.ts";
import { recordedDice } from "../combat/dice.ts";
import { eventsBetween } from "../combat/differences.ts";
import { patched } from "../combat/events.ts";
import { withDeclaration, withEvent, withPool, withRound, type RoundLog } from "../combat/round-log.ts";
import { advance, type Command } from "../combat/machine.ts";
import { playRound } from "../combat/playback.ts";
import { tryRule } from "../refusals.ts";
import { createFight, fighterIn, findFighter, toFighter, type Fight } from "../combat/state.ts";
import type { Fighter } from "../model/fighter.ts";
import type { EventBody } from "../model/record.ts";
import type { Id } from "../model/values.ts";
import { keepEdit } from "./edits.ts";

/** `found` is the fighter just before a patch or a leave. A patch holds absolute values, so a merge needs it. */
export type RoundStep = Command & { found?: Fighter };

export interface Playthrough {
  steps: RoundStep[];
  /** Each fighter as it left, or as it stands at the end. After a closed round that is how it enters the next. */
  lastSeen: Map<Id, Fighter>;
}

export function playThrough({ fighters, options, number, round, stage }: RoundLog): Playthrough {
  const fight = createFight(fighters, options, number);
  const steps: RoundStep[] = [];
  const lastSeen = new Map<Id, Fighter>();
  playRound(fight, round, stage, (command) => {
    const event = command.type === "event" ? command.event : undefined;
    const subject = event?.type === "patch" || event?.type === "leave" ? findFighter(fight, event.fighter) : undefined;
    if (subject) lastSeen.set(subject.id, toFighter(subject));
    steps.push(subject ? { ...command, found: { ...subject.stats } } : command);
  });
  if (fight.phase === "closed") advance(fight, { type: "next" }, recordedDice({}));
  for (const fighter of fight.fighters) lastSeen.set(fighter.id, toFighter(fighter));
  return { steps, lastSeen };
}

/** Writes a new log as its steps are carried out. */
class Recorder {
  log: RoundLog;
  readonly #fight: Fight;
  /** The round is not resolved, so if a declaration has become illegal, it and all later ones can be dropped. */
  readonly #isOpen: boolean;
  #declaring = true;

  constructor(start: RoundLog, isOpen: boolean) {
    this.log = { ...withRound(start, { rolls: {}, declarations: [], events: undefined }), stage: "roll" };
    this.#fight = createFight(start.fighters, start.options, start.number);
    this.#isOpen = isOpen;
  }

  #run(command: Command): void {
    advance(this.#fight, command, recordedDice(this.log.round));
  }

  #declare(declaration: Declaration): void {
    this.#run({ type: "declare", declaration });
    this.log = withDeclaration(this.log, declaration);
  }

  /** Passes for each fighter before `next`: they were out in the original round, but are not in the replay. */
  #passUntil(next: Id | null): void {
    for (let by = nextDeclarer(this.#fight); by !== null && by !== next; by = nextDeclarer(this.#fight))
      this.#declare({ by, release: !!fighterIn(this.#fight, by).carried.delayed });
  }

  #declareAgain(declaration: Declaration): void {
    if (this.#isOpen) this.#declaring = this.#declaring && tryRule(() => this.#declare(declaration)).ok;
    else {
      if (this.#fight.revising !== declaration.by) this.#passUntil(declaration.by);
      this.#declare(declaration);
    }
  }

  /** The event adjusted to the replayed state: a patch is merged, and a seal that is already met is dropped. */
  #rebased(event: EventBody, found?: Fighter): EventBody[] {
    if (event.type === "patch" && found) {
      const { stats } = fighterIn(this.#fight, event.fighter);
      const edited = keepEdit(found, patched(found, event), stats);
      return eventsBetween([stats], [edited]).map((patch) => ({ ...patch, refused: event.refused }));
    }
    if (event.type !== "override" || event.seal === undefined) return [event];
    const { stats, turn } = fighterIn(this.#fight, event.fighter);
    const isMet =
      turn.cracked.includes(event.seal) || stats.seals?.some(({ id, broken }) => broken && id === event.seal);
    return isMet ? [] : [event];
  }

  take(step: RoundStep): void {
    switch (step.type) {
      case "roll":
      case "rage": {
        this.#run(step);
        const { roll } = fighterIn(this.#fight, step.fighter).turn;
        if (roll) this.log = withPool(this.log, step.fighter, roll);
        return;
      }
      case "order":
        this.#run(step);
        this.log = { ...this.log, stage: "declare" };
        return;
      case "declare":
        return this.#declareAgain(step.declaration);
      case "resolve":
        this.#passUntil(null);
        this.#run(step);
        this.log = { ...this.log, stage: "resolved" };
        return;
      case "answer":
        if (pendingRolls(this.#fight).some((roll) => roll.fighter === step.fighter && roll.purpose === step.purpose))
          this.#run(step);
        return;
      case "event":
        for (const event of this.#rebased(step.event, step.found)) {
          this.log = withEvent(this.log, this.#fight, event);
          this.#run({ type: "event", event });
        }
    }
  }
}

/**
 * The log of a round that starts as `start` did and has these steps. It reuses the dice recorded in `start`, and throws
 * a `RulesError` at a step that has become illegal.
 */
export function recordSteps(start: RoundLog, steps: readonly RoundStep[]): RoundLog {
  const recorder = new Recorder(start, !steps.some(({ type }) => type === "resolve"));
  for (const step of steps) recorder.take(step);
  return recorder.log;
}
