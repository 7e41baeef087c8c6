import { errorText } from "../compat/i18n.ts";
import { notify } from "../compat/notify.ts";
import { makeQueue } from "../data/writes.ts";

const inTurn = makeQueue();

export function reportFault(error: unknown): void {
  console.error(error);
  notify("error", errorText(error));
}

/** Runs this client's fight writes one after another. An error is reported, and does not stop later tasks. */
export function enqueue(task: () => Promise<void>): Promise<void> {
  return inTurn(task).catch(reportFault);
}

/**
 * Retries a write once, in case it collided with another user's. The write must check first whether it is still needed.
 * A second failure is reported and not thrown, so that the fight goes on.
 */
export function tryTwice(write: () => Promise<unknown>): Promise<unknown> {
  return write().catch(write).catch(reportFault);
}
