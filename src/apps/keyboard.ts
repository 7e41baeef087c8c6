/**
 * Outside a form, Foundry does not count a button or a link as focused: Tab on one would cycle tokens, and Space pause
 * the game. `data-keyboard-focus` tells it otherwise.
 */
import { SYSTEM_ID } from "../constants.ts";
import { around } from "./dom.ts";

const FOCUSABLE = ":is(button, a, summary, [tabindex]):not([contenteditable], [contenteditable] *)";
/** Keys that Foundry keeps. Our buttons do not use them, and T must still target after a die has been clicked. */
const LEFT_TO_FOUNDRY = /^(Key.|Escape)$/;

export function markFocusable(root: HTMLElement): void {
  for (const control of [root, ...root.querySelectorAll<HTMLElement>(FOCUSABLE)])
    if (control.matches(FOCUSABLE)) control.dataset.keyboardFocus = "true";
}

/** This also covers a control that was added after the others were marked. */
function listen(root: HTMLElement, selector: string): void {
  const onKey = (event: KeyboardEvent): void => {
    const control = around(event, selector);
    if (!control || control !== event.target) return;
    if (LEFT_TO_FOUNDRY.test(event.code)) delete control.dataset.keyboardFocus;
    else control.dataset.keyboardFocus = "true";
  };
  root.addEventListener("keydown", onKey, { capture: true });
}

/** Call once for a window or a toolbar. */
export function claimKeys(root: HTMLElement): void {
  markFocusable(root);
  listen(root, FOCUSABLE);
}

/** A chat message may also hold core's buttons and modules', which are left as they are. */
export function claimCardKeys(message: HTMLElement): void {
  for (const card of message.querySelectorAll<HTMLElement>(`.${SYSTEM_ID}`)) markFocusable(card);
  listen(message, `.${SYSTEM_ID} ${FOCUSABLE}`);
}
