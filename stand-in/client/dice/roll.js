/** `foundry.dice.Roll` (dnd5e dice/basic-roll.mjs; crucible dice/standard-check.mjs; foundryvtt#8671). */
import { deepClone, getProperty } from "../../shared/objects.js";
import { renderTemplate } from "../apps/templates.js";
import { refuseOptions } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";
import { applyMode, MODE_KEY, OTHER_MODE_KEY } from "../documents/message.js";
import { DiceTerm } from "./die.js";
import { parse, totalOf } from "./parser.js";
import { andThen, inTurn, RollTerm } from "./terms.js";

function evaluateTerms(roll, options) {
  const waiting = roll.terms.filter((term) => !term._evaluated);
  return andThen(
    inTurn(waiting, (term) => term.evaluate(options)),
    () => Object.assign(roll, { _total: roll._evaluateTotal() }),
  );
}

function begin(roll, options) {
  refuseOptions("Roll#evaluate", options, ["async"]);
  if (roll._evaluated) throw new Error(`The ${roll.constructor.name} has already been evaluated and is now immutable`);
  roll._evaluated = true;
}

export class Roll {
  static CHAT_TEMPLATE = "templates/stand-in/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/stand-in/roll-tooltip.hbs";

  _evaluated = false;
  _total;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = this.constructor.parse(formula, data);
    this.resetFormula();
  }

  /** Typed and inline rolls come from entry 0 (foundryvtt#13710, #14570). */
  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static parse(formula, data) {
    return parse(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replaceAll(/@([\w.-]+)/g, (match, path) =>
      String(getProperty(data, path) ?? missing ?? match).trim(),
    );
  }

  static getFormula(terms) {
    return terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  static validate(formula) {
    try {
      return Number.isFinite(new this(formula.replaceAll(/@[\w.-]+/g, "1")).evaluateSync({ strict: false }).total);
    } catch {
      return false;
    }
  }

  /** The constructor runs again, without the roll's data (Nimble dice/DamageRoll.ts). */
  static fromData(data) {
    if (data.class && data.class !== this.name) {
      const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
      if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
      return Class.fromData(data);
    }
    const roll = new this(data.formula, data.data, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    return Object.assign(roll, { _evaluated: data.evaluated ?? true, _total: data.total });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return this.constructor.getFormula(this.terms);
  }

  get dice() {
    return this.terms.flatMap((term) => (term instanceof DiceTerm ? [term] : (term.dice ?? [])));
  }

  get result() {
    return this.terms.map((term) => term.total).join("");
  }

  get total() {
    return this._total;
  }

  get isDeterministic() {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula() {
    return (this._formula = this.formula);
  }

  clone() {
    return new this.constructor(this._formula, this.data, deepClone(this.options));
  }

  async evaluate(options = {}) {
    begin(this, options);
    return this._evaluate(options);
  }

  roll(options) {
    return this.evaluate(options);
  }

  evaluateSync(options = {}) {
    begin(this, options);
    return this._evaluateSync(options);
  }

  async _evaluate(options) {
    return evaluateTerms(this, options);
  }

  _evaluateSync(options) {
    return evaluateTerms(this, { ...options, sync: true });
  }

  _evaluateTotal() {
    const total = totalOf(this.terms);
    if (!Number.isFinite(total)) throw new Error(`The formula ${this.formula} did not produce a numeric result.`);
    return total;
  }

  getTooltip() {
    return renderTemplate(this.constructor.TOOLTIP_TEMPLATE, { parts: this.dice.map((die) => die.getTooltipData()) });
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false } = {}) {
    if (isPrivate) return { formula: "???", flavor: null, user: game.user.id, tooltip: "", total: "?" };
    const total = Math.round(this.total * 100) / 100;
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: game.user.id,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({ template = this.constructor.CHAT_TEMPLATE, ...options } = {}) {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return renderTemplate(template, await this._prepareChatRenderContext({ isPrivate: false, ...options }));
  }

  async toMessage(given = {}, options = {}) {
    refuseOptions("Roll#toMessage", options, [OTHER_MODE_KEY]);
    if (!this._evaluated) await this.evaluate();
    const data = {
      author: game.user.id,
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...given,
      rolls: [this],
    };
    const Message = CONFIG.ChatMessage.documentClass;
    applyMode(data, options[MODE_KEY]);
    return options.create === false ? new Message(data).toObject() : Message.create(data);
  }

  toAnchor({ label } = {}) {
    const anchor = Object.assign(document.createElement("a"), { className: "inline-roll inline-result" });
    Object.assign(anchor.dataset, { roll: escape(JSON.stringify(this)), tooltipText: this.formula });
    anchor.innerHTML = `<i class="fa-solid fa-dice-d20" inert></i>${escapeHTML(label ? `${label}: ${this.total}` : this.total)}`;
    return anchor;
  }

  toJSON() {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}
