import { dequal } from "dequal/lite";
import { refusalText } from "../../compat/i18n.ts";
import { RulesError } from "../../rules/errors.ts";
import { around } from "../dom.ts";
import { clearFieldError, showFieldError } from "./field-error.ts";
import { controlKey, findControl } from "./focus.ts";
import { poolAt, readControl, shown, sourceAt, type Control, type Editable } from "./schema.ts";

const CONTROLS = "[name], [data-item-field]";
const TYPED = "input[type=text], textarea";

export interface FormOwner {
  /** The document that a control edits. */
  documentFor(control: HTMLElement): Editable | undefined;
  /** The flat update that saves one value. */
  changesFor(document: Editable, path: string, value: unknown): Record<string, unknown>;
}

/**
 * Saves a sheet one field at a time. Foundry would submit the whole form, which writes stale values over other
 * people's edits, and silently clamps or rounds what does not fit.
 */
export class FieldForm {
  /** Typed, and not yet saved. Someone else's update may redraw the sheet meanwhile. */
  #draft: { key: string; value: string; caret: number | null } | null = null;
  #refused: { key: string; reason: string } | null = null;
  /** Saves go in turn, so that "+3" counts from the result of the one before. */
  #saving: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: HTMLElement,
    private readonly owner: FormOwner,
  ) {
    root.addEventListener("input", (event) => this.#onInput(event));
    root.addEventListener("change", (event) => this.#onLeave(event, true));
    // A draft that was put back by script raises no change event of its own.
    root.addEventListener("focusout", (event) => this.#onLeave(event, false));
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !around(event, "input[type=text]")) return;
      event.preventDefault();
      this.#onLeave(event, false);
    });
    // Entering a number selects it, so that typing "+3" replaces it.
    root.addEventListener("focusin", (event) => around<HTMLInputElement>(event, "input.number")?.select());
    root.addEventListener("pointerdown", () => this.#forgive());
  }

  /** Call after each render. */
  restore(): void {
    const typing = this.#draft && findControl<HTMLInputElement>(this.root, this.#draft.key);
    if (this.#draft && typing) {
      typing.value = this.#draft.value;
      typing.setSelectionRange(this.#draft.caret, this.#draft.caret);
    }
    const refused = this.#refused && findControl(this.root, this.#refused.key);
    if (this.#refused && refused) showFieldError(this.root, refused, this.#refused.reason);
  }

  #forgive(): void {
    this.#refused = null;
    clearFieldError(this.root);
  }

  #onInput(event: Event): void {
    const control = around<HTMLInputElement>(event, CONTROLS);
    if (control !== event.target || !control?.matches(TYPED)) return;
    this.#forgive();
    this.#draft = { key: controlKey(control), value: control.value, caret: control.selectionStart };
  }

  #onLeave(event: Event, changed: boolean): void {
    const control = around<Control>(event, CONTROLS);
    if (!control || control !== event.target) return;
    // Chromium also raises these events on an input that a render is taking away, in the middle of a word.
    queueMicrotask(() => {
      const drafted = this.#draft?.key === controlKey(control);
      if (control.matches(TYPED) ? drafted && control.isConnected : changed) this.#commit(control);
    });
  }

  #commit(control: Control): void {
    this.#draft = null;
    const typed = control.cloneNode() as Control;
    const save = (): Promise<void> => this.#save(control, control.matches(TYPED) ? typed : control);
    this.#saving = this.#saving.then(save, save);
  }

  async #save(control: Control, typed: Control): Promise<void> {
    const path = control.dataset.itemField ?? control.getAttribute("name") ?? "";
    const document = this.owner.documentFor(control);
    if (!document || sourceAt(document, path) === undefined) return;
    const key = controlKey(control);
    try {
      const value = readControl(document, path, typed);
      if (!dequal(value, sourceAt(document, path)))
        await document.update(foundry.utils.expandObject(this.owner.changesFor(document, path, value)));
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      this.#refused = { key, reason: refusalText(error) };
    } finally {
      this.#showStored(key, (control.hasAttribute("data-pool") ? poolAt : sourceAt)(document, path));
    }
  }

  #showStored(key: string, stored: unknown): void {
    const control = findControl<HTMLInputElement>(this.root, key);
    if (control?.type === "checkbox") control.checked = stored === true;
    else if (control?.matches("input, select, textarea")) control.value = shown(stored);
    this.restore();
  }
}
