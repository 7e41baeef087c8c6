import { errorText } from "../compat/i18n.ts";
import { notify } from "../compat/notify.ts";

let last: Promise<void> = Promise.resolve();

/** Runs this client's fight writes one after another. A fault is reported, and does not stop those behind it. */
export function enqueue(task: () => Promise<void>): Promise<void> {
  last = last.then(task).catch((error: unknown) => {
    console.error(error);
    notify("error", errorText(error));
  });
  return last;
}
