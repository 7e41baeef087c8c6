import { around } from "../dom.ts";

export const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio])";

const unsaved = new WeakSet<Element>();

/** Whether a control holds something of the user's that a redraw must leave alone. */
export function isUnsaved(control: Element): boolean {
  return unsaved.has(control);
}

/** A field is unsaved from its first keystroke until it is left. A form that then saves it slowly can say so here. */
export function markUnsaved(control: Element, is: boolean): void {
  if (is) unsaved.add(control);
  else unsaved.delete(control);
}

export function watchTyping(root: HTMLElement): void {
  const mark = (is: boolean) => (event: Event) => {
    const field = around(event, TEXT_FIELD);
    if (field) markUnsaved(field, is);
  };
  root.addEventListener("input", mark(true), { capture: true });
  root.addEventListener("change", mark(false), { capture: true });
  // Typing and then deleting raises no change event.
  root.addEventListener("focusout", (event) => {
    const field = around<HTMLInputElement>(event, TEXT_FIELD);
    if (field && field.value === field.defaultValue) markUnsaved(field, false);
  });
}

/** Runs something that may give a field a new value. If all its text was selected, to be typed over, it still is. */
export function keepingSelection(element: Element | null, change: () => void): void {
  const field = element as Partial<HTMLInputElement> | null;
  const before = field?.value;
  const wasSelected = field?.selectionStart === 0 && field.selectionEnd === before?.length;
  change();
  if (wasSelected && field.value !== before) field.select?.();
}
