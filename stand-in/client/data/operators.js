/** Deleting and replacing in an update: `-=k` and `==k` in v13, `_del` and `_replace` in v14 (release 14.349). */
import { fieldOf, isEmpty, isPlain, same } from "../../shared/objects.js";
import { isV14 } from "../core/session.js";
import { fault } from "../core/strict.js";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }

  static create(value) {
    return new ForcedReplacement(value);
  }
}

const isOperator = (value) => value instanceof ForcedDeletion || value instanceof ForcedReplacement;

/** Operators must not nest (foundryvtt#14573), nor sit in an array's element. */
function plainValue(value) {
  if (isOperator(value)) throw fault("An operator is nested inside a replaced value.");
  if (isPlain(value) || Array.isArray(value)) Object.values(value).forEach(plainValue);
  return value;
}

/** An update in the one form that is stored and sent, which is v13's. */
export function toPatch(changes) {
  const patch = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isV14 && key !== fieldOf(key)) throw fault(`"${key}" is deprecated in v14: use _del or _replace.`);
    if (key.startsWith("-=") && value !== null) throw new Error(`Removing a key with "${key}" needs the value null.`);
    if (value instanceof ForcedDeletion) patch[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) patch[`==${key}`] = plainValue(value.value);
    else if (value !== undefined) patch[key] = isPlain(value) ? toPatch(value) : value;
  }
  return patch;
}

/** A patch as this version shows it to callbacks and hooks. */
export function toChanges(patch) {
  if (!isV14 || !isPlain(patch)) return patch;
  const entries = Object.entries(patch).map(([key, value]) => {
    if (key.startsWith("-=")) return [fieldOf(key), new ForcedDeletion()];
    return [fieldOf(key), key.startsWith("==") ? new ForcedReplacement(value) : toChanges(value)];
  });
  return Object.fromEntries(entries);
}

/** What a patch really changes, in cleaned values. With `all`, also what it leaves as it was. */
export function effectOf(patch, before, after, all) {
  const effect = {};
  for (const [key, value] of Object.entries(patch)) {
    const name = fieldOf(key);
    if (key.startsWith("-=")) {
      if (name in after) throw fault(`"${name}" is a required field, and cannot be deleted.`);
      if (name in before || all) effect[key] = null;
    } else if (key === name && isPlain(value) && isPlain(before[name]) && isPlain(after[name])) {
      const inner = effectOf(value, before[name], after[name], all);
      if (!isEmpty(inner)) effect[key] = inner;
    } else if (all || key !== name || !same(before[name], after[name])) effect[key] = after[name];
  }
  return effect;
}
