import { dequal } from "dequal/lite";
import { refusalText } from "../../compat/i18n.ts";
import { RulesError } from "../../rules/errors.ts";
import { around } from "../dom.ts";
import { keepingSelection, markUnsaved } from "../redraw/typing.ts";
import { showFieldError } from "./field-error.ts";
import { poolAt, readControl, shown, sourceAt, type Control, type Editable } from "./schema.ts";

const CONTROLS = "[name], [data-item-field]";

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
  /** Saves go in turn, so that "+3" counts from the result of the one before. */
  #saving: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: HTMLElement,
    private readonly owner: FormOwner,
  ) {}

  listen(): void {
    const { root } = this;
    root.addEventListener("change", (event) => {
      const control = around<Control>(event, CONTROLS);
      if (control && control === event.target) this.#commit(control);
    });
    // Entering a number selects it, so that typing "+3" replaces it.
    root.addEventListener("focusin", (event) => around<HTMLInputElement>(event, "input.number")?.select());
    root.addEventListener("keydown", (event) => {
      const field = event.key === "Enter" && around<HTMLInputElement>(event, "input[type=text]");
      if (!field) return;
      event.preventDefault();
      field.blur();
      field.focus();
    });
  }

  #commit(control: Control): void {
    const typed = control.matches("input, textarea") ? (control.cloneNode() as Control) : control;
    markUnsaved(control, true);
    const save = (): Promise<void> => this.#save(control, typed);
    this.#saving = this.#saving.then(save, save);
  }

  async #save(control: Control, typed: Control): Promise<void> {
    const path = control.dataset.itemField ?? control.getAttribute("name") ?? "";
    const document = this.owner.documentFor(control);
    if (!document || sourceAt(document, path) === undefined) return markUnsaved(control, false);
    try {
      const value = readControl(document, path, typed);
      if (!control.matches("input, select, textarea")) markUnsaved(control, false);
      if (!dequal(value, sourceAt(document, path)))
        await document.update(foundry.utils.expandObject(this.owner.changesFor(document, path, value)));
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      showFieldError(this.root, control, refusalText(error));
    } finally {
      if (control.value === typed.value)
        showStored(control, (control.hasAttribute("data-pool") ? poolAt : sourceAt)(document, path));
    }
  }
}

function showStored(control: Control, stored: unknown): void {
  markUnsaved(control, false);
  if ("checked" in control && control.type === "checkbox") control.checked = stored === true;
  else if (control.matches("input, select, textarea")) keepingSelection(control, () => (control.value = shown(stored)));
}
