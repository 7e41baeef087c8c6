/** `foundry.abstract.DataModel` and `TypeDataModel`, as dnd5e's data/ and Draw Steel's data/ extend them. */
import { applyPatch, deepClone, expandObject } from "../../shared/objects.js";
import { fault } from "../core/strict.js";
import { SchemaField } from "./containers.js";
import { ValidationFailure } from "./field.js";
import { effectOf, toChanges, toPatch } from "./operators.js";

const schemas = new WeakMap();

/** A constructor option: the data is already clean and belongs to a parent, so the model shares it. */
export const SHARED = Symbol("shared source");

/** A constructor option: the data was stored earlier, so it is cleaned as leniently as Foundry cleans it. */
export const STORED = Symbol("stored source");

export class DataModel {
  constructor(data = {}, options = {}) {
    const { parent = null } = options;
    const source = options[SHARED] ? data : this._initializeSource(data, options);
    Object.defineProperty(this, "parent", { value: parent });
    Object.defineProperty(this, "_source", { value: source, writable: true });
    if (!options[SHARED]) this.validate({ strict: options.strict });
    this._configure(options);
    this._initialize(options);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }

  get schema() {
    return this.constructor.schema;
  }

  static migrateData(source) {
    return source;
  }

  /** `migrateData` must both change and return its source (foundryvtt#13141, #11949). */
  static migrateDataSafe(source) {
    if (this.migrateData(source) !== source)
      throw fault(`${this.name}.migrateData must return the source it was given.`);
    return source;
  }

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, options);
  }

  static validateJoint() {}

  static fromSource(source, options) {
    return new this(source, { ...options, [STORED]: true });
  }

  _initializeSource(data, options) {
    const source = this.constructor.migrateDataSafe(expandObject(data.toObject?.() ?? data));
    return this.constructor.cleanData(source, { exact: !options[STORED] });
  }

  _configure() {}

  _initialize() {
    for (const [name, field] of this.schema.entries()) {
      if (!field.getter) this[name] = field.initialize(this._source[name], this);
      else Object.defineProperty(this, name, { get: () => field.getter(this._source[name]), configurable: true });
    }
  }

  reset() {
    this._initialize();
  }

  /** The failure of a whole source, if any. */
  static failureOf(source) {
    const failure = this.schema.validate(source);
    if (failure) return failure;
    try {
      this.validateJoint(source);
      return undefined;
    } catch (error) {
      return new ValidationFailure(error.message);
    }
  }

  validate({ changes, clean = false, strict = true } = {}) {
    let source = this._source;
    if (changes) source = applyPatch(deepClone(source), toPatch(expandObject(changes)));
    const failure = this.constructor.failureOf(clean ? this.constructor.cleanData(source) : source);
    if (failure && strict) throw failure.asError();
    return !failure;
  }

  /** What these changes would do to the source, as a patch. Throws if they are invalid. */
  _dryRun(patch, { diff = true, before = this._source } = {}) {
    const after = this.constructor.cleanData(applyPatch(deepClone(before), patch), { exact: true });
    const failure = this.constructor.failureOf(after);
    if (failure) throw failure.asError();
    return effectOf(patch, before, after, !diff);
  }

  /** `migrateData` also sees partial updates (foundryvtt#14482). */
  _patchFor(changes, { recursive = true } = {}) {
    const patch = this.constructor.migrateDataSafe(toPatch(expandObject(changes)));
    if (recursive) return patch;
    return Object.fromEntries(
      Object.entries(patch).map(([key, value]) => [/^(_id|[-=]=)/.test(key) ? key : `==${key}`, value]),
    );
  }

  _commit(patch) {
    applyPatch(this._source, patch);
    this.reset();
  }

  updateSource(changes = {}, options = {}) {
    const patch = this._dryRun(this._patchFor(changes, options), options);
    if (!options.dryRun) this._commit(patch);
    return toChanges(patch);
  }

  clone(changes = {}, options = {}) {
    const data = applyPatch(this.toObject(), toPatch(expandObject(changes)));
    return new this.constructor(data, { parent: this.parent, ...options });
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static get schema() {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
