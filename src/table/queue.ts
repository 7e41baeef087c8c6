import { errorText } from "../compat/i18n.ts";
import { notify } from "../compat/notify.ts";
import { makeQueue } from "../data/writes.ts";

const inTurn = makeQueue();

export function reportFault(error: unknown): void {
  console.error(error);
  notify("error", errorText(error));
}

/** Runs this client's fight writes one after another. A fault is reported, and does not stop those behind it. */
export function enqueue(task: () => Promise<void>): Promise<void> {
  return inTurn(task).catch(reportFault);
}

/**
 * For a write that checks first whether it is needed. One that crossed with another user's succeeds, or is no longer
 * needed, the second time. One that fails again is reported and given up, so that the fight goes on.
 */
export function tryTwice(write: () => Promise<unknown>): Promise<unknown> {
  return write().catch(write).catch(reportFault);
}
