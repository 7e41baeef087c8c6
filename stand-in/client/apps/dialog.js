/** DialogV2 (DCC V13.md; releases 13.333 and 13.335), and a file picker that only asks for a path. */
import { escapeHTML, mergeObject, parseHTML } from "../core/utils.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./form.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    const chosen = buttons.find((button) => button.default) ?? buttons[0];
    const drawn = buttons.map((button) => {
      const { action, label, icon = "", type = "submit" } = button;
      return `<button type="${type}" data-action="${action}" ${button === chosen ? "autofocus" : ""}>
        <i class="${icon}" inert></i><span>${escapeHTML(game.i18n.localize(label))}</span></button>`;
    });
    return parseHTML(`<form class="dialog-form standard-form" autocomplete="off">
      <div class="dialog-content standard-form">${content.innerHTML ?? content}</div>
      <footer class="form-footer">${drawn.join("")}</footer></form>`);
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  _insertElement(element) {
    super._insertElement(element);
    element.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    if (this.options.modal) element.showModal();
    else element.show();
  }

  _onClickAction(event, target) {
    const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
    if (!button) return super._onClickAction(event, target);
    event.preventDefault();
    return this.#press(event, target, button);
  }

  /** A callback that returns nothing gives the button's action instead. */
  async #press(event, target, { action, callback }) {
    await this.options.submit?.((await callback?.(event, target, this)) ?? action, this);
    if (this.options.form.closeOnSubmit) await this.close();
  }

  static wait({ rejectClose = false, render, close, ...options }) {
    return new Promise((resolve, reject) => {
      const dialog = new this({ ...options, submit: resolve });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(close?.(event, dialog) ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }) {
    const agree = { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes };
    const refuse = {
      action: "no",
      label: "No",
      icon: "fa-solid fa-xmark",
      default: true,
      callback: () => false,
      ...no,
    };
    return this.wait(mergeObject({ position: { width: 400 } }, { ...options, buttons: [agree, refuse, ...buttons] }));
  }

  static prompt({ ok, buttons = [], ...options }) {
    const agree = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(mergeObject({ position: { width: 400 } }, { ...options, buttons: [agree, ...buttons] }));
  }

  static input({ ok, ...options }) {
    return this.prompt({
      ...options,
      ok: { callback: (_event, { form }) => new FormDataExtended(form).object, ...ok },
    });
  }
}

/** dnd5e applications/api/application-v2-mixin.mjs */
export class FilePicker {
  static implementation = FilePicker;

  constructor(options) {
    this.options = options;
  }

  async browse() {
    const content = `<label>Path <input type="text" name="path" value="${escapeHTML(this.options.current ?? "")}"></label>`;
    const answer = await DialogV2.input({ window: { title: "Choose a file" }, content });
    if (answer) this.options.callback(answer.path);
  }
}
