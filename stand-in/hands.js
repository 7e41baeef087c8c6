/** Pressing and typing at a person's pace, so that the page may be drawn again in the middle. */
import { setTimeout as sleep } from "node:timers/promises";

/** How long a person holds a button, in milliseconds. */
export const HOLD = 100;

/** Presses a control, and keeps the pointer where it is until `meanwhile` is done. */
export async function hold(locator, meanwhile = () => sleep(HOLD)) {
  const { mouse } = locator.page();
  await locator.click({ trial: true });
  await mouse.down();
  await meanwhile();
  await mouse.up();
}
