import type { FightEvent, Round } from "../model/record.ts";
import { pendingRolls } from "./aftermath.ts";
import { notedDice, recordedDice } from "./dice.ts";
import { advance, type Command } from "./machine.ts";
import type { Fight } from "./state.ts";

/** How far a round has got: rolling, declaring, or past Resolve. */
export type Stage = "roll" | "declare" | "resolved";

/**
 * Plays a round's record onto a fight, as far as `stage`. It stops in the Aftermath at the first batch of rolls that
 * the record has not finished. `watch` is called with each command just before it runs.
 */
export function playRound(
  fight: Fight,
  round: Round,
  stage: Stage = "resolved",
  watch?: (command: Command) => void,
): void {
  const dice = recordedDice(round);
  const run = (command: Command): void => {
    watch?.(command);
    advance(fight, command, dice);
  };
  const waiting = new Set(round.events);
  const applyEvents = (at: FightEvent["at"], due: (after: number | undefined) => boolean): boolean => {
    const events = [...waiting].filter((event) => event.at === at && due(event.after));
    for (const event of events) {
      waiting.delete(event);
      run({ type: "event", event });
    }
    return events.length > 0;
  };

  applyEvents("roll", (after) => !after);
  for (const [fighter, { faces, rage }] of Object.entries(round.rolls)) {
    run({ type: "roll", fighter, faces });
    if (rage?.length) run({ type: "rage", fighter, faces: rage });
  }
  applyEvents("roll", () => true);
  if (stage === "roll") return;

  run({ type: "order" });
  for (const [made, declaration] of round.declarations.entries()) {
    applyEvents("resolve", (after = Infinity) => after <= made);
    run({ type: "declare", declaration });
  }
  applyEvents("resolve", () => true);
  if (stage === "declare") return;

  run({ type: "resolve" });
  for (;;) {
    if (applyEvents("end", (after = Infinity) => after <= fight.batches)) continue;
    // Apply only the next group of events: they may call for rolls, which must come before any later events.
    const next = fight.phase === "closed" && [...waiting].find(({ at }) => at === "end");
    if (next && applyEvents("end", (after) => after === next.after)) continue;
    const made = pendingRolls(fight).find(({ fighter, purpose }) => notedDice(round, fighter, purpose).length);
    if (!made) return;
    run({ type: "answer", fighter: made.fighter, purpose: made.purpose });
  }
}
