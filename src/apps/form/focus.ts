import { around } from "../dom.ts";

const FOCUSABLE = "button, input, select, textarea, a[href], [tabindex]";

/** What tells a control from the others, and stays the same when its window is drawn again. */
export function controlKey(control: HTMLElement): string {
  const { itemId, effectId, actorId } =
    control.closest<HTMLElement>("[data-item-id], [data-effect-id], [data-actor-id]")?.dataset ?? {};
  const choice = control.matches("[type=radio], [type=checkbox]") && control.getAttribute("value");
  return JSON.stringify([
    control.tagName,
    control.getAttribute("name"),
    choice,
    Object.entries(control.dataset),
    itemId,
    effectId,
    actorId,
  ]);
}

export function findControl<T extends HTMLElement>(root: HTMLElement, key: string): T | undefined {
  return [...root.querySelectorAll<T>(FOCUSABLE)].find((control) => controlKey(control) === key);
}

/**
 * Foundry puts the focus back after a render only on controls with a name or id. This returns a function, to call
 * after each render, that does so for the rest: without it, every button pressed by keyboard loses the user's place.
 */
export function trackFocus(root: HTMLElement): () => void {
  let last: HTMLElement | null = null;
  root.addEventListener("focusin", (event) => (last = around(event, FOCUSABLE)));
  root.addEventListener("focusout", ({ target }) =>
    // A render removes the control in the same task; a user who leaves it does not.
    setTimeout(() => {
      if (last === target && last?.isConnected && last !== root.ownerDocument.activeElement) last = null;
    }),
  );
  return () => {
    const { activeElement, body } = root.ownerDocument;
    if (last && !last.isConnected && activeElement === body)
      findControl(root, controlKey(last))?.focus({ preventScroll: true });
  };
}
