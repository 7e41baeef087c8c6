/** The half of ApplicationV2 that draws: options, the render cycle and the frame (Draw Steel applications/api/). */
import { deepClone, isPlain } from "../../shared/objects.js";
import { Hooks } from "../core/hooks.js";
import { track } from "../core/session.js";
import { lineage } from "../core/utils.js";
import * as frame from "./frame.js";

export const instances = new Map();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;

/** Objects merge and arrays join, from the base class down. */
function mergeOptions(options, more) {
  for (const [key, value] of Object.entries(more)) {
    if (Array.isArray(value) && Array.isArray(options[key])) options[key] = [...options[key], ...value];
    else options[key] = isPlain(value) && isPlain(options[key]) ? mergeOptions(options[key], value) : deepClone(value);
  }
  return options;
}

export class Renderable extends EventTarget {
  /** @type {object} */
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  #element = null;
  #state = STATES.NONE;
  #queue = Promise.resolve();
  #window = {};
  #minimized = false;

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const classes = lineage(this.constructor).filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const layers = [...classes.toReversed().map((cls) => cls.DEFAULT_OPTIONS), options];
    return layers.reduce(mergeOptions, { uniqueId: String(++lastId) });
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get element() {
    return this.#element;
  }

  get window() {
    return this.#window;
  }

  get form() {
    return this.options.tag === "form" ? this.#element : null;
  }

  get state() {
    return this.#state;
  }

  /** False while a render is under way, too. */
  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get minimized() {
    return this.#minimized;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  render(options = {}, more = {}) {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options = {}) {
    return this.#enqueue(() => this.#close(options));
  }

  /** One render or close at a time: to await either from inside another never ends. */
  #enqueue(job) {
    const done = this.#queue.then(job).then(() => this);
    this.#queue = done.catch(() => {});
    return track(done);
  }

  async #render(options) {
    options.isFirstRender = this.#state <= STATES.NONE;
    if (this._canRender(options) === false || (options.isFirstRender && !options.force)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) await this.#build(options);
      this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.#element, options);
    } catch (error) {
      this.#element?.remove();
      this.#state = STATES.ERROR;
      throw error;
    }
    if (options.isFirstRender) this._insertElement(this.#element);
    if (this.hasFrame && options.window?.title !== undefined) this.#window.title.textContent = options.window.title;
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;
    if (options.position || Object.values(this.position).includes("auto")) this.setPosition(options.position);
    // A forced render restores a minimised window (foundryvtt#6951).
    if (options.force) await this.maximize().then(() => this.bringToFront());
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.#element, context, options);
    await this._postRender(context, options);
  }

  async #build(options) {
    this.#element = await this._renderFrame(options);
    this._attachFrameListeners();
  }

  async #close(options) {
    if (!this.#element) return;
    await this._preClose(options);
    this.#element.remove();
    this.#element = null;
    this.#minimized = false;
    this.#state = STATES.CLOSED;
    instances.delete(this.id);
    this._onClose(options);
    this.#announce("close");
  }

  #announce(event, ...args) {
    this.dispatchEvent(new Event(event));
    for (const { name } of lineage(this.constructor).slice(0, -2)) Hooks.callAll(event + name, this, ...args);
  }

  /** The title is set on the first render only, unless a later one asks. */
  _configureRenderOptions(options) {
    if (!options.isFirstRender) return;
    options.window = { title: this.title, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  /** `window` is filled by the time a subclass has the frame (dnd5e applications/api/application-v2-mixin.mjs). */
  async _renderFrame() {
    const element = frame.build(this);
    this.#window = this.hasFrame ? frame.partsOf(element) : {};
    return element;
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  _insertElement(element) {
    const old = document.getElementById(element.id);
    if (old) old.replaceWith(element);
    else document.body.append(element);
  }

  setPosition(position) {
    if (this.options.window.positioned) frame.place(this.#element, Object.assign(this.position, position));
    return this.position;
  }

  async minimize() {
    if (this.#minimized || !this.rendered || !this.options.window.minimizable) return;
    this.#minimized = true;
    await frame.fold(this.#element, true);
  }

  async maximize() {
    if (!this.#minimized) return;
    this.#minimized = false;
    await frame.fold(this.#element, false);
  }

  bringToFront() {
    if (this.hasFrame) frame.raise(this.#element);
  }

  _canRender() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
}
