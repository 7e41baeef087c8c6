/** Fields that hold other fields (foundryvtt#10448, #10833). */
import { isPlain } from "../../shared/objects.js";
import { fault } from "../core/strict.js";
import { DataField, ValidationFailure } from "./field.js";
import { ObjectField } from "./fields.js";

function adopt(parent, field, name) {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of the DataField class.`);
  if (field.parent) throw new Error(`The "${name}" field already belongs to some other parent and may not be reused.`);
  return Object.assign(field, { parent, name });
}

function joined(failures) {
  const messages = failures.filter(Boolean).map(({ message }) => message);
  return messages.length > 0 ? new ValidationFailure(messages.join("\n")) : undefined;
}

const mapValues = (object, change) =>
  object && Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

export class SchemaField extends DataField {
  static defaults = { ...super.defaults, required: true };

  constructor(fields, options) {
    super(options);
    this.fields = mapValues(fields, (field, name) => adopt(this, field, name));
  }

  get(name) {
    return this.fields[name];
  }

  has(name) {
    return Object.hasOwn(this.fields, name);
  }

  keys() {
    return Object.keys(this.fields);
  }

  entries() {
    return Object.entries(this.fields);
  }

  _child(name) {
    return this.fields[name];
  }

  _empty() {
    return {};
  }

  _cleanType(data, options = {}) {
    if (!isPlain(data)) return data;
    for (const key of Object.keys(data)) {
      if (this.has(key) || this.open) continue;
      if (options.exact) throw fault(`${this.fieldPath || "This document"} has no field "${key}".`);
      delete data[key];
    }
    const inner = { source: data, ...options };
    for (const [name, field] of this.entries()) {
      if (options.partial && !(name in data)) continue;
      data[name] = field.clean(data[name], inner);
      if (data[name] === undefined) delete data[name];
    }
    return data;
  }

  _validateType(data) {
    if (!isPlain(data)) throw new Error("must be an object");
    return joined(this.entries().map(([name, field]) => field.validate(data[name])));
  }

  initialize(data, model) {
    return data && mapValues(this.fields, (field, name) => field.initialize(data[name], model));
  }

  toObject(data) {
    return data && mapValues(this.fields, (field, name) => field.toObject(data[name]));
  }
}

export class ArrayField extends DataField {
  static defaults = { ...super.defaults, required: true };

  constructor(element, options) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  _child() {
    return this.element;
  }

  _empty() {
    return [];
  }

  /** A form's indexed names arrive as an object, and replace the whole array (foundryvtt#10541). */
  _cast(value) {
    if (isPlain(value)) return Object.assign([], value);
    return value instanceof Set || Array.isArray(value) ? [...value] : [value];
  }

  _cleanType(values, options) {
    return Array.from(values, (value) => this.element.clean(value, { ...options, partial: false }));
  }

  _validateType(values) {
    if (!Array.isArray(values)) throw new Error("must be an Array");
    if (values.length < this.min || values.length > this.max) throw new Error("has too few or too many elements");
    return joined(values.map((value) => this.element.validate(value)));
  }

  initialize(values, model) {
    return values && values.map((value) => this.element.initialize(value, model));
  }

  toObject(values) {
    return values && Array.from(values, (value) => this.element.toObject(value));
  }
}

export class SetField extends ArrayField {
  initialize(values, model) {
    return values && new Set(super.initialize(values, model));
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  _child() {
    return this.element;
  }

  _cleanType(data, options = {}) {
    if (!isPlain(data)) return data;
    for (const key of Object.keys(data)) {
      if (this.validateKey?.(key) !== false) data[key] = this.element.clean(data[key], options);
      else if (options.exact) throw fault(`${this.fieldPath} does not take the key "${key}".`);
      else delete data[key];
    }
    return data;
  }

  _validateType(data) {
    super._validateType(data);
    return joined(Object.values(data).map((value) => this.element.validate(value)));
  }

  initialize(data, model) {
    return mapValues(data, (value) => this.element.initialize(value, model));
  }

  toObject(data) {
    return mapValues(data, (value) => this.element.toObject(value));
  }
}
