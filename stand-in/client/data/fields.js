/** Fields that hold one value. Their defaults follow foundryvtt#8740, #10393 and #13195. */
import { deepClone, isPlain } from "../../shared/objects.js";
import { fault } from "../core/strict.js";
import { DataField } from "./field.js";

export class AnyField extends DataField {}

export class BooleanField extends DataField {
  static defaults = { ...super.defaults, required: true, initial: false };

  _cast(value) {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }

  _validateType(value) {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  static defaults = { ...super.defaults, nullable: true };

  clean(value, options) {
    return super.clean(value === "" && this.nullable ? null : value, options);
  }

  _cast(value) {
    return Number(value);
  }

  _cleanType(value, { exact } = {}) {
    const rounded = this.integer ? Math.round(value) : value;
    const cleaned = Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
    if (exact && cleaned !== value && !Number.isNaN(value))
      throw fault(`${this.fieldPath} was given ${value}, which Foundry would silently make ${cleaned}.`);
    return cleaned;
  }

  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? -Infinity)) throw new Error(`must be at least ${this.min}`);
    if (value > (this.max ?? Infinity)) throw new Error(`must be at most ${this.max}`);
    this._checkChoice(value);
  }
}

export class StringField extends DataField {
  static defaults = { ...super.defaults, blank: true, trim: true };

  constructor(options = {}) {
    super(options);
    if (options.choices) this.blank = options.blank ?? false;
  }

  _empty() {
    return this.blank ? "" : super._empty();
  }

  clean(value, options) {
    const trimmed = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(trimmed === "" && !this.blank && this.nullable ? null : trimmed, options);
  }

  _cast(value) {
    if (typeof value === "object") throw fault(`${this.fieldPath} takes text, not ${JSON.stringify(value)}.`);
    return String(value);
  }

  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    this._checkChoice(value);
    if (this.constructor.pattern?.test(value) === false) throw new Error(`${value} ${this.constructor.complaint}`);
  }
}

export class HTMLField extends StringField {
  static defaults = { ...super.defaults, required: true };
}

class OptionalString extends StringField {
  static defaults = { ...super.defaults, required: true, nullable: true, blank: false, initial: null };
}

export class FilePathField extends OptionalString {
  static pattern = /\.(svg|png|webp|jpe?g|gif|avif|webm|mp4|ogg|mp3|wav)(\?.*)?$/i;
  static complaint = "does not have a valid file extension";
}

export class DocumentIdField extends OptionalString {
  static pattern = /^[a-zA-Z0-9]{16}$/;
  static complaint = "must be a valid 16-character alphanumeric ID";

  _cast(value) {
    return super._cast(value._id ?? value);
  }
}

export class DocumentUUIDField extends OptionalString {
  static pattern = /^(Compendium\.[\w-]+\.[\w-]+\.)?\w+\.[a-zA-Z0-9]{16}(\.\w+\.[a-zA-Z0-9]{16})*$/;
  static complaint = "is not a valid UUID";
}

export class ObjectField extends DataField {
  static defaults = { ...super.defaults, required: true };

  _empty() {
    return {};
  }

  _cast(value) {
    return value.toObject?.() ?? value;
  }

  _validateType(value) {
    if (!isPlain(value)) throw new Error("must be an object");
  }

  initialize(value) {
    return deepClone(value);
  }
}
