/** A document as data: its subtype's model, its embedded documents and its preparation. */
import { collectionName, embeddedIn, patchDocument } from "../../shared/hierarchy.js";
import { fieldOf, randomID } from "../../shared/objects.js";
import { DataModel, SHARED } from "../data/model.js";
import { toChanges } from "../data/operators.js";
import { documentClass, modelFor } from "./schema.js";

export class StoredDocument extends DataModel {
  constructor(data, options = {}) {
    super(data, options);
    if (!options[SHARED] && game._documentsReady) this.prepareData();
  }

  _configure({ pack = null }) {
    Object.defineProperties(this, { pack: { value: pack ?? this.parent?.pack ?? null }, apps: { value: {} } });
  }

  get documentName() {
    return this.constructor.documentName;
  }

  static migrateData(source) {
    if (source.system && source.type) modelFor(this.documentName, source.type)?.migrateDataSafe(source.system);
    for (const [key, type] of Object.entries(embeddedIn(this.documentName)))
      for (const child of source[key] ?? []) documentClass(type).migrateDataSafe(child);
    return source;
  }

  static failureOf(source) {
    return (
      super.failureOf(source) ?? (source.system && modelFor(this.documentName, source.type)?.failureOf(source.system))
    );
  }

  _patchFor(changes, options) {
    const patch = super._patchFor(changes, options);
    const system = patch.system ?? patch["==system"];
    if (system && !patch.type) modelFor(this.documentName, this.type)?.migrateDataSafe(system);
    return patch;
  }

  _dryRun(patch, options) {
    const children = embeddedIn(this.documentName);
    const own = (source, keep) => Object.fromEntries(Object.entries(source).filter(([key]) => keep(key)));
    const type = patch.type ?? patch["==type"];
    // Release 13.336.
    if (this._source.system && type && type !== this._source.type && !("==system" in patch))
      throw new Error("The type of a Document can be changed only if the system field is force-replaced.");

    const before = own(this._source, (key) => !(key in children));
    const effect = super._dryRun(
      own(patch, (key) => !(key in children)),
      { ...options, before },
    );
    for (const key of Object.keys(patch).filter((name) => name in children && fieldOf(name) === name)) {
      const changed = patch[key].map((change) => this.#childEffect(key, change, options));
      if (changed.some((change) => Object.keys(change).length > 1)) effect[key] = changed;
    }
    return effect;
  }

  #childEffect(key, change, options) {
    const child = this[key].get(change._id);
    if (child) return { ...child._dryRun(child._patchFor(change), options), _id: child.id };
    const Child = documentClass(embeddedIn(this.documentName)[key]);
    return new Child({ ...toChanges(change), _id: change._id ?? randomID() }, { parent: this }).toObject();
  }

  _commit(patch) {
    patchDocument(this.documentName, this._source, patch);
    this.reset();
  }

  reset() {
    this._initialize();
    if (game._documentsReady) this.prepareData();
  }

  /** The order of foundryvtt.com/article/system-development. */
  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const key of Object.keys(embeddedIn(this.documentName))) for (const child of this[key]) child.prepareData();
  }

  prepareDerivedData() {}

  getEmbeddedCollection(name) {
    return this[name in embeddedIn(this.documentName) ? name : collectionName(this.documentName, name)];
  }

  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  clone(changes = {}, { keepId = false, save = false } = {}) {
    const copy = super.clone({ ...changes, _id: keepId ? this.id : null }, { pack: this.pack });
    return save ? this.constructor.create(copy.toObject(), { parent: this.parent, keepId }) : copy;
  }
}
