/** Where the stand-in is stricter than Foundry. */

/** An error for something that Foundry would let pass. It is logged too, so that no `catch` can hide it. */
export function fault(message) {
  const error = new Error(`Stand-in: ${message}`);
  console.error(error);
  return error;
}

/** Names that the language and the test driver probe on any object. */
const PROBED = new Set(["then", "toJSON", "nodeType"]);

/** Reading a property that the object lacks throws, unless it is one that may be absent in Foundry. */
export function strict(name, object, optional = []) {
  return new Proxy(object, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || PROBED.has(key) || optional.includes(key)) return target[key];
      throw fault(`${name}.${key} is unknown or deprecated in this version.`);
    },
  });
}

/** Makes a tree of plain objects strict at every level. */
export function strictTree(name, tree) {
  for (const [key, value] of Object.entries(tree))
    if (value?.constructor === Object) tree[key] = strictTree(`${name}.${key}`, value);
  return strict(name, tree);
}

export function refuseOptions(call, options, names) {
  const used = names.find((name) => options && name in options);
  if (used) throw fault(`${call} does not take "${used}" in this version.`);
}
