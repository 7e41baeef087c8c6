/** `foundry.dice.terms` other than dice (dnd5e dice/simplify-roll-formula.mjs, dice/aggregate-damage-rolls.mjs). */
import { fault } from "../core/strict.js";

/** Runs `next` on a value at once, or when its promise resolves: one evaluation serves `evaluate` and `evaluateSync`. */
export const andThen = (value, next) => (value instanceof Promise ? value.then(next) : next(value));

export const inTurn = (items, step) => items.reduce((last, item) => andThen(last, () => step(item)), undefined);

export class RollTerm {
  static SERIALIZE_ATTRIBUTES = [];
  _evaluated = false;

  constructor({ options = {} } = {}) {
    this.options = options;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic() {
    return true;
  }

  evaluate(options = {}) {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return andThen(this._evaluate(options), () => this);
  }

  _evaluate() {}

  toJSON() {
    const attributes = this.constructor.SERIALIZE_ATTRIBUTES.map((name) => [name, this[name]]);
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(attributes),
    };
  }

  /** Foundry may fall back to a plain Die in silence; here an unregistered class is a fault. */
  static fromData(data) {
    const Term =
      CONFIG.Dice.termTypes[data.class] ?? Object.values(CONFIG.Dice.terms).find(({ name }) => name === data.class);
    if (Term) return Object.assign(Term._fromData(data), { _evaluated: data.evaluated ?? true });
    if (data.class === "Die")
      return Object.assign(foundry.dice.terms.Die._fromData(data), { _evaluated: data.evaluated });
    throw fault(`The term class ${data.class} is not in CONFIG.Dice.termTypes or CONFIG.Dice.terms.`);
  }

  static _fromData(data) {
    return new this(data);
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor({ number, options }) {
    super({ options });
    this.number = Number(number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];
  _evaluated = true;

  constructor({ operator, options }) {
    super({ options });
    this.operator = operator;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.expression;
  }
}

/** Text that is no part of the grammar: it parses, and fails when rolled. */
export class StringTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term"];

  constructor({ term, options }) {
    super({ options });
    this.expression = this.term = term;
  }

  _evaluate() {
    throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
  }
}

/** A term made of whole formulas. Each is rolled by the class at `CONFIG.Dice.rolls[0]`. */
class NestingTerm extends RollTerm {
  constructor({ terms, rolls, options }) {
    super({ options });
    this.terms = terms;
    const { Roll } = foundry.dice;
    this.rolls =
      rolls?.map((roll) => (roll instanceof Roll ? roll : Roll.fromData(roll))) ??
      terms.map((term) => Roll.create(term));
  }

  get dice() {
    return this.rolls.flatMap((roll) => roll.dice);
  }

  get isDeterministic() {
    return this.rolls.every((roll) => roll.isDeterministic);
  }

  _evaluate({ sync, ...options }) {
    return inTurn(this.rolls, (roll) => (sync ? roll.evaluateSync(options) : roll.evaluate(options)));
  }
}

export class ParentheticalTerm extends NestingTerm {
  static SERIALIZE_ATTRIBUTES = ["term", "roll"];

  constructor({ term, roll, options }) {
    super({ terms: [term], rolls: roll && [roll], options });
    Object.assign(this, { term, roll: this.rolls[0], expression: `(${term})` });
  }

  get total() {
    return this.roll.total;
  }
}

export class FunctionTerm extends NestingTerm {
  static SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls"];

  constructor({ fn, ...data }) {
    super(data);
    Object.assign(this, { fn, expression: `${fn}(${data.terms.join(",")})` });
  }

  get total() {
    if (typeof Math[this.fn] !== "function") throw new Error(`The function ${this.fn} is not registered.`);
    return Math[this.fn](...this.rolls.map((roll) => roll.total));
  }
}

export class PoolTerm extends NestingTerm {
  static SERIALIZE_ATTRIBUTES = ["terms", "modifiers", "rolls"];

  constructor({ modifiers = [], ...data }) {
    super(data);
    Object.assign(this, { modifiers, expression: `{${data.terms.join(",")}}${modifiers.join("")}` });
  }

  get total() {
    const [, keep, count] = /^(k[hl]?)(\d*)$/.exec(this.modifiers[0]) ?? [];
    const totals = this.rolls.map((roll) => roll.total).sort((a, b) => (keep === "kl" ? a - b : b - a));
    return totals.slice(0, keep ? Number(count || 1) : undefined).reduce((sum, total) => sum + total, 0);
  }
}
