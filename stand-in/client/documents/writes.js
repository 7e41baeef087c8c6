/** The sending half of a write: callbacks and hooks that may cancel it, validation, then the server. */
import { deepClone, isEmpty, randomID } from "../../shared/objects.js";
import { Hooks } from "../core/hooks.js";
import { ask, track } from "../core/session.js";
import { toChanges } from "../data/operators.js";
import { prepareMovement } from "./movement.js";

/** Where documents of a type live. A token holds just its own actor. */
export function collectionFor(type, { parent, pack }) {
  if (parent?.documentName === "Token") return new Map([[parent.actor.id, parent.actor]]);
  return parent?.getEmbeddedCollection(type) ?? (pack ? game.packs.get(pack) : game.collections.get(type));
}

async function existing(type, id, options) {
  const collection = collectionFor(type, options);
  const document = options.pack && !options.parent ? await collection.getDocument(id) : collection.get(id);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

async function allowed(action, document, args, options) {
  if ((await document[`_pre${action}`](...args, options, game.user)) === false) return false;
  return options.noHook || Hooks.call(`pre${action}${document.documentName}`, document, ...args, options, game.user.id);
}

async function send(action, type, data, { parent, pack, ...options }) {
  if (data.length === 0) return [];
  try {
    return await ask("write", { action, type, data, options, parentUuid: parent?.uuid, pack: pack ?? parent?.pack });
  } catch (error) {
    ui.notifications.error(foundry.utils.escapeHTML(error.message), { console: false });
    console.error(error);
    throw error;
  }
}

const tracked = (write) => (Class, entries, options) => track(write(Class, entries, { render: true, ...options }));

export const createDocuments = tracked(async (Class, entries, options) => {
  const sources = [];
  for (const entry of entries) {
    const data = foundry.utils.expandObject(entry.toObject?.() ?? entry);
    if (!options.keepId) delete data._id;
    const document = new Class(deepClone(data), { parent: options.parent, pack: options.pack });
    if (await allowed("Create", document, [data], options))
      sources.push({ ...document.toObject(), _id: document.id ?? randomID() });
  }
  return send("create", Class.documentName, sources, options);
});

export const updateDocuments = tracked(async (Class, updates, options) => {
  const patches = [];
  Object.assign(options, { diff: options.diff ?? true, recursive: options.recursive ?? true });
  for (const update of updates) {
    const document = await existing(Class.documentName, update._id, options);
    const changes = toChanges(document._patchFor(update));
    if (!(await allowed("Update", document, [changes], options))) continue;
    if (Class.documentName === "Token") await prepareMovement(document, changes, options);
    const patch = document._dryRun(document._patchFor(changes, options), { diff: options.diff });
    if (!isEmpty(patch)) patches.push({ ...patch, _id: document.id });
  }
  return send("update", Class.documentName, patches, options);
});

export const deleteDocuments = tracked(async (Class, given, options) => {
  const ids = [];
  for (const id of options.deleteAll ? [...collectionFor(Class.documentName, options).keys()] : given)
    if (await allowed("Delete", await existing(Class.documentName, id, options), [], options)) ids.push(id);
  return send("delete", Class.documentName, ids, options);
});
