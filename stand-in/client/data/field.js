/** The base of `foundry.data.fields`. */
import { deepClone } from "../../shared/objects.js";
import { fault } from "../core/strict.js";

export class ValidationFailure {
  constructor(message) {
    this.message = message;
  }

  asError() {
    return Object.assign(new Error(this.message), { name: "DataModelValidationError" });
  }

  toString() {
    return this.message;
  }
}

export class DataField {
  static defaults = { required: false, nullable: false, initial: undefined, label: "", hint: "" };

  constructor(options = {}) {
    Object.assign(this, this.constructor.defaults, options);
    this.options = options;
    delete this.validate;
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source) {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._empty() : undefined;
  }

  _empty() {
    return this.nullable ? null : undefined;
  }

  /**
   * Casts, rounds and clamps as Foundry does (foundryvtt-dcc/dcc TESTING.md). With `exact`, which is set for every
   * write, a value that Foundry would silently change or drop throws instead.
   */
  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    if (value === null && options.exact) throw fault(`${this.fieldPath} may not be null.`);
    if (value === undefined || value === null) {
      const initial = this.getInitialValue(options.source);
      return initial === undefined || initial === null ? initial : this._cleanType(this._cast(initial), options);
    }
    return this._cleanType(this._cast(value), options);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** Returns a failure, or nothing for a good value. */
  validate(value) {
    const problem = this.#problem(value);
    if (problem instanceof ValidationFailure || !problem) return problem;
    return new ValidationFailure(`${this.fieldPath}: ${problem}`);
  }

  #problem(value) {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    if (value === null) return this.nullable ? undefined : "may not be null";
    // An allowed blank is not checked further: Draw Steel's FormulaField would parse it (data/fields/formula-field.mjs).
    if (value === "" && this.blank) return undefined;
    try {
      const failure = this._validateType(value);
      if (failure instanceof ValidationFailure) return failure;
      return this.options.validate?.(value, {}) === false
        ? (this.validationError ?? "is not a valid value")
        : undefined;
    } catch (error) {
      return error.message;
    }
  }

  _validateType() {}

  _checkChoice(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (choices && !(Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value)))
      throw new Error(`${value} is not a valid choice`);
  }

  initialize(value) {
    return value;
  }

  toObject(value) {
    return deepClone(value);
  }

  getField(path) {
    const [name, ...rest] = Array.isArray(path) ? path : path.split(".");
    const child = this._child?.(name);
    return rest.length > 0 ? child?.getField(rest) : child;
  }
}
