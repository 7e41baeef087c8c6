/** `foundry.utils`: the functions that dnd5e's utils.mjs and migration.mjs call. */
import * as objects from "../../shared/objects.js";
import { later, records } from "./session.js";
import { refuseOptions } from "./strict.js";

const { deepClone, expandObject, isPlain } = objects;

/** A Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}`);
    return super.get(key);
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }

  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}
for (const method of ["find", "filter", "map", "some", "every", "reduce", "forEach"])
  Collection.prototype[method] = function (...args) {
    return this.contents[method](...args);
  };

export function mergeObject(original, other = {}, options = {}) {
  refuseOptions("mergeObject", options, ["performDeletions", "applyOperators"]);
  const { inplace = true, overwrite = true, insertKeys = true, recursive = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (recursive && isPlain(value) && isPlain(target[key]))
      mergeObject(target[key], value, { overwrite, insertKeys: options.insertValues });
    else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

export function escapeHTML(text) {
  const entities = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(text).replaceAll(/[&<>"']/g, (character) => entities[character]);
}

export function debounce(callback, delay) {
  let cancel;
  return function (...args) {
    cancel?.();
    cancel = later(() => callback.apply(this, args), delay);
  };
}

function saveDataToFile(data, type, name) {
  records.downloads.push({ name, data });
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** A class and its ancestors, the class itself first. */
export function lineage(cls) {
  return cls === Function.prototype ? [] : [cls, ...lineage(Object.getPrototypeOf(cls))];
}

export function parseHTML(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

export const utils = {
  Collection,
  debounce,
  deepClone,
  escapeHTML,
  expandObject,
  getProperty: objects.getProperty,
  getRoute: (path) => new URL(path.replace(/^\//, ""), location.href).pathname,
  hasProperty: objects.hasProperty,
  isEmpty: objects.isEmpty,
  mergeObject,
  randomID: objects.randomID,
  saveDataToFile,
  setProperty: objects.setProperty,
};
