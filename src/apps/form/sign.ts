import { around } from "../dom.ts";
import { unsavedState } from "../redraw/typing.ts";

const POOL = "input[data-pool]";

const signShown = new WeakSet<Element>();

/** Whether a pool's minus sign was already there, as when -2 is edited to -3. Only a typed minus subtracts. */
export function hasShownSign(control: Element): boolean {
  return signShown.has(control);
}

export function watchSigns(root: HTMLElement): void {
  root.addEventListener("beforeinput", (event) => {
    const pool = around<HTMLInputElement>(event, POOL);
    if (!pool) return;
    if (!unsavedState(pool)) signShown.add(pool);
    const coversSign = pool.selectionStart === 0 && pool.selectionEnd !== 0;
    if (coversSign || !pool.value.startsWith("-")) signShown.delete(pool);
  });
  root.addEventListener("input", (event) => {
    const pool = around<HTMLInputElement>(event, POOL);
    if (pool && !pool.value.startsWith("-")) signShown.delete(pool);
  });
}
