/** Plain-object tools for the server and the page. Most are also `foundry.utils`, as dnd5e and Draw Steel call it. */

export function isPlain(value) {
  return value !== null && typeof value === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Copies arrays and plain objects. Anything else, a Set or a model included, is shared. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key in value) copy[key] = deepClone(value[key]);
  return copy;
}

export function same(a, b) {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  return Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => same(a[key], b[key]));
}

export function getProperty(object, path) {
  if (object && path in object) return object[path];
  return path.split(".").reduce((value, key) => (typeof value === "object" ? value?.[key] : undefined), object);
}

export function hasProperty(object, path) {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((inner, key) => (inner[key] ??= {}), object)[last] = value;
  return true;
}

/** Splits dotted keys at every depth, so a UUID cannot be a key in stored data. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return typeof value === "object" && Object.keys(value).length === 0;
}

/** Applies an update in place: objects merge, arrays are replaced (foundryvtt#10833), `-=k` deletes, `==k` replaces. */
export function applyPatch(target, patch) {
  for (const [key, value] of Object.entries(patch)) {
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlain(value)) target[key] = applyPatch(isPlain(target[key]) ? target[key] : {}, value);
    else if (value !== undefined) target[key] = deepClone(value);
  }
  return target;
}

/** The field that a key of an update names. */
export function fieldOf(key) {
  return key.replace(/^[-=]=/, "");
}

export function randomID(length = 16) {
  const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => letters[byte % letters.length]).join("");
}
