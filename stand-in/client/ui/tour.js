/** A tour: one step at a time beside its target, with the rest of the page dimmed (foundryvtt.com/api, Tour). */
import { fault } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";
import { button } from "./panel.js";

const MARGIN = 12;

/** Under the target, or else over it, or else to its right. */
function placeBeside(card, { left, right, top, bottom }) {
  const { offsetWidth: width, offsetHeight: height } = card;
  const y = [bottom + MARGIN, top - MARGIN - height].find((at) => at >= 0 && at + height <= innerHeight);
  const x = Math.min(y === undefined ? right + MARGIN : left, innerWidth - width);
  Object.assign(card.style, { margin: 0, left: `${x}px`, top: `${y ?? top}px` });
}

function highlight({ left, top, width, height }) {
  const frame = Object.assign(document.createElement("div"), { className: "tour-highlight" });
  for (const [side, pixels] of Object.entries({ left, top, width, height })) frame.style[side] = `${pixels}px`;
  return frame;
}

export class Tour {
  stepIndex = -1;
  #shown = [];

  constructor(config) {
    this.config = config;
  }

  static async fromJSON(path) {
    return new this(await (await fetch(foundry.utils.getRoute(path))).json());
  }

  get steps() {
    return this.config.steps;
  }

  get currentStep() {
    return this.steps[this.stepIndex] ?? null;
  }

  get hasNext() {
    return this.stepIndex < this.steps.length - 1;
  }

  get hasPrevious() {
    return this.stepIndex > 0;
  }

  start() {
    return this.progress(0);
  }

  next() {
    return this.progress(this.stepIndex + 1);
  }

  previous() {
    return this.progress(this.stepIndex - 1);
  }

  exit() {
    void this._postStep();
  }

  async progress(index) {
    if (this.currentStep) await this._postStep();
    this.stepIndex = index;
    if (!this.currentStep) return;
    await this._preStep();
    this.#show();
  }

  async _preStep() {}

  async _postStep() {
    for (const element of this.#shown.splice(0)) element.remove();
  }

  /** A step whose target is not on the page is a fault. */
  #show() {
    const { id, selector, title, content } = this.currentStep;
    const box = selector && document.querySelector(selector)?.getBoundingClientRect();
    if (selector && !box) throw fault(`The tour step "${id}" finds no ${selector}.`);
    const card = Object.assign(document.createElement("dialog"), { className: "tour" });
    card.ariaLabel = game.i18n.localize(title);
    card.innerHTML = `<h2>${escapeHTML(card.ariaLabel)}</h2><p>${game.i18n.localize(content)}</p>
      <footer><span>${this.stepIndex + 1} of ${this.steps.length}</span>
        ${this.hasPrevious ? button("previous", "fa-solid fa-chevron-left", "Back") : ""}
        ${this.hasNext ? button("next", "fa-solid fa-chevron-right", "Next", "autofocus") : ""}
        ${button("exit", "fa-solid fa-xmark", "Close", this.hasNext ? "" : "autofocus")}</footer>`;
    card.onclick = ({ target }) => target.dataset.action && this[target.dataset.action]();
    card.oncancel = () => this.exit();
    this.#shown = box ? [highlight(box), card] : [card];
    document.body.append(...this.#shown);
    card.showModal();
    if (box) placeBeside(card, box);
  }
}
