/** Dice and their modifiers (dnd5e dice/basic-die.mjs; DCC actor/rolls-spell-mixin.mjs). */
import { fault } from "../core/strict.js";
import { RollTerm } from "./terms.js";

const MOST_DICE = 999;

export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  static MODIFIERS = {};
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  /** `number` may be a Roll, as in `(1+1)d6`. */
  constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { _number: number, _faces: faces, modifiers, results, _evaluated: results.length > 0 });
  }

  get number() {
    return typeof this._number === "number" ? this._number : this._number.total;
  }

  set number(value) {
    this._number = value;
  }

  get faces() {
    return typeof this._faces === "number" ? this._faces : this._faces.total;
  }

  get expression() {
    const shown = (part) => (typeof part === "number" ? part : `(${part.formula})`);
    return `${shown(this._number)}d${shown(this._faces)}${this.modifiers.join("")}`;
  }

  get isDeterministic() {
    return false;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total() {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }

  _evaluate(options) {
    return options.sync || options.minimize || options.maximize
      ? this._evaluateSync(options)
      : this._evaluateAsync(options);
  }

  /** Takes the lowest or highest faces, and runs no modifier. */
  _evaluateSync({ minimize, maximize, strict = true }) {
    if (!minimize && !maximize && strict)
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    for (const roll of this.#innerRolls()) roll.evaluateSync({ minimize, maximize, strict });
    this.#checkNumber();
    if (minimize || maximize)
      this.results = Array.from({ length: this.number }, () => ({ result: minimize ? 1 : this.faces, active: true }));
    return this;
  }

  async _evaluateAsync(options) {
    for (const roll of this.#innerRolls()) await roll.evaluate(options);
    this.#checkNumber();
    while (this.results.length < this.number) await this.roll(options);
    await this._evaluateModifiers();
    return this;
  }

  #innerRolls() {
    return [this._number, this._faces].filter((part) => typeof part !== "number");
  }

  #checkNumber() {
    if (this.number > MOST_DICE)
      throw new Error(`You may not evaluate a DiceTerm with more than ${MOST_DICE} requested results`);
  }

  /** A low random number rolls high. */
  randomFace() {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  async roll({ minimize = false, maximize = false } = {}) {
    const result = { result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }

  /** Letters that are not one modifier are read as several, longest first. Foundry drops the rest in silence. */
  async _evaluateModifiers() {
    const { MODIFIERS } = this.constructor;
    const known = Object.keys(MODIFIERS).sort((a, b) => b.length - a.length);
    for (const modifier of this.modifiers.splice(0)) {
      let letters = /[a-z]+/i.exec(modifier)?.[0].toLowerCase() ?? modifier;
      if (letters in MODIFIERS) await this._evaluateModifier(letters, modifier);
      else
        while (letters) {
          const command = known.find((name) => letters.startsWith(name));
          if (!command) throw fault(`Foundry would silently ignore the dice modifier "${modifier}".`);
          await this._evaluateModifier(command, command);
          letters = letters.slice(command.length);
        }
    }
  }

  async _evaluateModifier(command, modifier) {
    const method = this.constructor.MODIFIERS[command];
    const outcome = await (typeof method === "string" ? this[method] : method).call(this, modifier);
    if (outcome !== false) this.modifiers.push(modifier.toLowerCase());
  }

  getResultLabel({ result }) {
    return String(result);
  }

  getResultCSS({ result, discarded, exploded, rerolled }) {
    const marks = { discarded, exploded, rerolled, min: result === 1, max: result === this.faces };
    return [this.constructor.name.toLowerCase(), `d${this.faces}`, ...Object.keys(marks).filter((mark) => marks[mark])];
  }

  getTooltipData() {
    const rolls = this.results.map((result) => ({
      result: this.getResultLabel(result),
      classes: this.getResultCSS(result).filter(Boolean).join(" "),
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }
}

const COMPARE = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

function condition(modifier, usual) {
  const [, comparison = "=", target = usual] = /^[a-z]+([<>=]+)?(\d+)?/i.exec(modifier);
  return ({ result, active }) => active && COMPARE[comparison](result, Number(target));
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
  static MODIFIERS = {
    r: "reroll",
    x: "explode",
    k: "keep",
    kh: "keep",
    kl: "keep",
    d: "drop",
    dh: "drop",
    dl: "drop",
    cs: "countSuccess",
  };

  async reroll(modifier) {
    for (const result of this.results.filter(condition(modifier, 1))) {
      Object.assign(result, { active: false, rerolled: true });
      await this.roll();
    }
  }

  async explode(modifier) {
    for (const result of this.results) {
      if (this.results.length > MOST_DICE) throw new Error("Maximum recursion depth for exploding dice roll exceeded");
      if (!condition(modifier, this.faces)(result)) continue;
      result.exploded = true;
      await this.roll();
    }
  }

  keep(modifier) {
    discard(ranked(this, !/^kl/i.test(modifier)).slice(countIn(modifier)));
  }

  drop(modifier) {
    discard(ranked(this, /^dh/i.test(modifier)).slice(0, countIn(modifier)));
  }

  countSuccess(modifier) {
    for (const result of this.results) {
      result.success = condition(modifier, this.faces)(result);
      result.count = Number(result.success);
    }
  }
}

const countIn = (modifier) => Number(/\d+/.exec(modifier)?.[0] ?? 1);

function ranked(die, highestFirst) {
  return die.results
    .filter(({ active }) => active)
    .sort((a, b) => (highestFirst ? b.result - a.result : a.result - b.result));
}

function discard(results) {
  for (const result of results) Object.assign(result, { active: false, discarded: true });
}
