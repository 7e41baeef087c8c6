/** Fields that Foundry's own documents are made of. Their names come from dnd5e's packs/_source/. */
import { embeddedIn } from "../../shared/hierarchy.js";
import { randomID } from "../../shared/objects.js";
import { session } from "../core/session.js";
import { Collection } from "../core/utils.js";
import { ArrayField, SchemaField } from "../data/containers.js";
import { DataField, ValidationFailure } from "../data/field.js";
import * as f from "../data/fields.js";
import { SHARED } from "../data/model.js";

export const documentClass = (type) => CONFIG[type].documentClass;
export const modelFor = (documentName, type = "base") => CONFIG[documentName].dataModels[type];

export const id = () => new f.DocumentIdField();
export const text = (initial = "", options) => new f.StringField({ required: true, initial, ...options });
export const name = () => new f.StringField({ required: true, blank: false });
export const number = (initial, options) =>
  new f.NumberField({ required: true, nullable: initial === null, initial, ...options });
export const choice = (initial, choices) => number(initial, { choices: Object.values(choices) });
export const flag = (initial = false) => new f.BooleanField({ initial });
export const image = (initial = null) => new f.FilePathField({ initial });
export const object = (initial) => new f.ObjectField({ initial });
export const list = (element = object()) => new ArrayField(element);
export const group = (fields) => new SchemaField(fields);
export const each = (names, make) => Object.fromEntries(names.split(" ").map((key) => [key, make()]));

/** A group that may hold further fields, which nothing here reads. */
export const open = (fields) => Object.assign(group(fields), { open: true });

/** An id that reads as the world document that it names. */
export function link(type, options) {
  return new f.DocumentIdField({ ...options, getter: (value) => game.collections.get(type).get(value) ?? null });
}

export const common = () => ({ _id: id(), flags: object() });
export const stamped = () => ({ ...common(), _stats: object(() => ({ coreVersion: game.version })) });
export const ownership = (level = 0) => object({ default: level });
export const filed = () => ({
  ...stamped(),
  name: name(),
  folder: link("Folder"),
  sort: number(0),
  ownership: ownership(),
});

/** A subtype must be declared in the manifest; `base` never is (Draw Steel system.json). */
export function subtypesOf(documentName) {
  const declared = Object.keys(session.manifest.documentTypes?.[documentName] ?? {});
  return ["Actor", "Item"].includes(documentName) ? declared : ["base", ...declared];
}

class SystemField extends f.ObjectField {
  _cleanType(value, { source, exact }) {
    return modelFor(this.documentName, source.type)?.cleanData(value, { exact }) ?? value;
  }

  initialize(value, document) {
    const Model = modelFor(this.documentName, document._source.type);
    return Model ? new Model(value, { parent: document, [SHARED]: true }) : super.initialize(value);
  }

  toObject(value) {
    return value.toObject?.(false) ?? super.toObject(value);
  }
}

export function typed(documentName) {
  const choices = subtypesOf(documentName);
  const initial = choices.includes("base") ? "base" : undefined;
  return { type: text(initial, { initial, choices }), system: new SystemField({ documentName }) };
}

/** The documents inside another. Each keeps its identity for as long as its id is in the parent's source. */
class EmbeddedField extends DataField {
  static defaults = { ...super.defaults, required: true, initial: [] };

  _cleanType(sources, { exact }) {
    return sources.map((source) =>
      documentClass(this.type).cleanData({ ...source, _id: source._id ?? randomID() }, { exact }),
    );
  }

  _validateType(sources) {
    const failure = sources.map((source) => documentClass(this.type).failureOf(source)).find(Boolean);
    return failure && new ValidationFailure(`${this.name}: ${failure.message}`);
  }

  initialize(sources, parent) {
    const collection = parent[this.name] ?? new Collection();
    // Changed in place, since systems await writes while they walk one (Draw Steel documents/combat.mjs).
    const ids = new Set(sources.map(({ _id }) => _id));
    for (const key of collection.keys()) if (!ids.has(key)) collection.delete(key);
    for (const source of sources) {
      const child = collection.get(source._id);
      if (child) Object.assign(child, { _source: source })._initialize();
      collection.set(source._id, child ?? new (documentClass(this.type))(source, { parent, [SHARED]: true }));
    }
    return collection;
  }

  toObject(collection) {
    return collection.map((child) => child.toObject(false));
  }
}

export function embedded(documentName) {
  return Object.fromEntries(
    Object.entries(embeddedIn(documentName)).map(([key, type]) => [key, new EmbeddedField({ type })]),
  );
}
