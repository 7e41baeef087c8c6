import { around } from "../dom.ts";

const PRESSABLE = "button, a, label, summary, input, [data-action]";

/** Knows when a control in a window is being held down, so that a redraw can wait and not move it from under the pointer. */
export class Press {
  #down = false;
  #missed = false;

  constructor(root: HTMLElement, redraw: () => void) {
    // The click follows the release in the same task, and must find the page as it was pressed.
    const finish = foundry.utils.debounce(() => {
      if (this.#down || !this.#missed) return;
      this.#missed = false;
      redraw();
    }, 0);
    const onDown = (event: PointerEvent): void => {
      // An open list swallows the release.
      if (event.button !== 0 || !around(event, PRESSABLE) || around(event, "select")) return;
      this.#down = true;
      const watch = new AbortController();
      const release = ({ type, target, currentTarget }: Event): void => {
        if (type === "blur" && target !== currentTarget) return;
        watch.abort();
        this.#down = false;
        finish();
      };
      for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"])
        root.ownerDocument.defaultView?.addEventListener(type, release, { capture: true, signal: watch.signal });
    };
    root.addEventListener("pointerdown", onDown, { capture: true });
  }

  /** True while a control is held. The window is then drawn again after the click. */
  putsOffRedraw(): boolean {
    this.#missed ||= this.#down;
    return this.#down;
  }
}
