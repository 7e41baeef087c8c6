/** The stand-in's own small windows and panels, each drawn from one string of HTML. */
import { ApplicationV2 } from "../apps/application.js";
import { escapeHTML } from "../core/utils.js";

export class Panel extends ApplicationV2 {
  #due = false;

  async _renderHTML(context, options) {
    return this._draw(context, options);
  }

  _replaceHTML(html, content) {
    content.innerHTML = html;
  }

  /** Many writes in a row cause one render. */
  redraw() {
    if (this.#due) return;
    this.#due = true;
    void this.render();
  }

  _canRender() {
    this.#due = false;
  }
}

export function fixed(id, tag, ...classes) {
  return { id, tag, classes, window: { frame: false, positioned: false } };
}

export function sidebarTab(id) {
  return fixed(id, "section", "tab", "sidebar-tab", `${id}-sidebar`);
}

export function button(action, icon, label, attributes = "") {
  return `<button type="button" data-action="${action}" ${attributes}><i class="${icon}" inert></i>${escapeHTML(label)}</button>`;
}

export function iconButton(action, icon, label, attributes = "") {
  const text = escapeHTML(label);
  return `<button type="button" class="icon fa-solid ${icon}" data-action="${action}" aria-label="${text}" data-tooltip-text="${text}" ${attributes}></button>`;
}
