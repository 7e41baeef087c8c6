/** ApplicationV2: tabs, actions and forms (Draw Steel applications/api/). */
import { fault } from "../core/strict.js";
import { FormDataExtended } from "./form.js";
import * as frame from "./frame.js";
import "./keyboard.js";
import { Renderable } from "./renderable.js";

export class ApplicationV2 extends Renderable {
  static TABS = {};

  tabGroups = Object.fromEntries(Object.entries(this.constructor.TABS).map(([group, { initial }]) => [group, initial]));

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs, labelPrefix, initial } = this._getTabsConfig(group);
    this.tabGroups[group] ??= initial;
    const record = (tab) => {
      const active = this.tabGroups[group] === tab.id;
      return {
        group,
        active,
        cssClass: active ? "active" : "",
        label: labelPrefix && `${labelPrefix}.${tab.id}`,
        ...tab,
      };
    };
    return Object.fromEntries(tabs.map((tab) => [tab.id, record(tab)]));
  }

  /** The tab's button must sit inside an element of class `tabs`. */
  changeTab(tab, group) {
    const buttons = [...this.element.querySelectorAll(`.tabs [data-group="${group}"]`)];
    if (!buttons.some(({ dataset }) => dataset.tab === tab))
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const element of [...buttons, ...this.element.querySelectorAll(`.tab[data-group="${group}"]`)])
      element.classList.toggle("active", element.dataset.tab === tab);
    // Foundry marks a tab that is a button as pressed.
    for (const button of buttons)
      if (button.tagName === "BUTTON") button.ariaPressed = String(button.dataset.tab === tab);
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  _attachFrameListeners() {
    // A menu raised by keyboard or by a long touch is a `contextmenu` of button 0, and runs no action.
    for (const type of ["click", "auxclick"]) this.element.addEventListener(type, (event) => this.#onClick(event));
    if (this.hasFrame) frame.makeMovable(this);
    if (this.options.tag !== "form") return;
    this.element.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action, tab, group } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : (entry ?? {});
    if (!buttons.includes(event.button)) return;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (action === "toggleControls") frame.showControls(this, event);
    else if (handler) handler.call(this, event, target);
    else this._onClickAction(event, target);
  }

  _onClickAction(_event, target) {
    if (!target.closest(".chat-message"))
      throw fault(`${this.constructor.name} has no action "${target.dataset.action}".`);
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    try {
      await handler?.call(this, event, this.form, new FormDataExtended(this.form));
    } catch (error) {
      ui.notifications.error(error, { console: true });
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options) {
    return this.options.form.handler.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
      options,
    );
  }
}
