/** HandlebarsApplicationMixin (crucible and Draw Steel applications/). */
import { deepClone } from "../../shared/objects.js";
import { fault } from "../core/strict.js";
import { parseHTML } from "../core/utils.js";
import { loadTemplates, renderTemplate } from "./templates.js";

const inside = (element, selector) => (selector === "" ? element : element.querySelector(selector));

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const unknown = options.parts.find((id) => !(id in this.#descriptors));
      if (unknown) throw fault(`${this.constructor.name} has no part "${unknown}".`);
      const parts = options.parts.map((id) => this.#descriptors[id]);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    /** A part must have exactly one root element (Sayshal/Calendaria#189), unless it is the root (release 13.332). */
    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const { template, root, classes = [] } = this.#descriptors[id];
        const fragment = parseHTML(
          await renderTemplate(template, await this._preparePartContext(id, context, options)),
        );
        if (!root && fragment.childElementCount !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        const element = document.createElement("div");
        element.append(fragment);
        rendered[id] = root ? element : element.firstElementChild;
        rendered[id].dataset.applicationPart = id;
        rendered[id].classList.add(...classes);
      }
      return rendered;
    }

    _replaceHTML(rendered, content, options) {
      for (const [id, fresh] of Object.entries(rendered)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector(`[data-application-part="${id}"]`);
        const state = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        this.#parts[id] = root ? content : fresh;
        if (prior) this._syncPartState(id, this.#parts[id], prior, state);
        this._attachPartListeners(id, this.#parts[id], options);
      }
    }

    /** Focus is kept only for an element with an id or a name, and unsaved typing is lost. */
    _preSyncPartState(id, _fresh, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).map((selector) => {
        const { scrollTop, scrollLeft } = inside(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(_id, fresh, _prior, { focus, scrollPositions }) {
      if (focus) fresh.querySelector(focus)?.focus();
      for (const [selector, top, left] of scrollPositions)
        if (top || left) inside(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners() {}
  };
}
