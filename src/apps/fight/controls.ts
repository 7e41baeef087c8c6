/** Buttons that the board, the tracker and the cards have in common. */
import { pendingAsks } from "../../rules/combat/aftermath.ts";
import { tableOf } from "../../table/lookup.ts";
import { sendOrder, sendRequest } from "../../table/post.ts";

/**
 * The second click of a double click lands on whatever button has taken the first one's place, such as "Next round"
 * after "Resolve". It is never meant.
 */
export function isRepeatClick(event: Event): boolean {
  return "detail" in event && Number(event.detail) > 1;
}

/** The GM's "proceed" and "undo". Each button carries the moment that it was drawn for. */
export async function moveRound(combat: Combat | null | undefined, event: Event, button: HTMLElement): Promise<void> {
  const { action, moment = "" } = button.dataset;
  if (combat && !isRepeatClick(event))
    await sendOrder(combat, { type: action === "undo" ? "undo" : "proceed", moment });
}

/** One click makes all of the rolls that a fighter is waiting to make. */
export async function makeRoll(combat: Combat | null | undefined, event: Event, button: HTMLElement): Promise<void> {
  const table = tableOf(combat);
  if (!table || isRepeatClick(event)) return;
  const asks = pendingAsks(table.fight).filter(({ fighter }) => fighter === button.dataset["fighter"]);
  for (const { fighter, purpose } of asks) await sendRequest(table.combat, fighter, { type: "answer", purpose });
}
