/** The receiving half of a write, on every page: change the documents, then run callbacks and hooks. */
import { collectionName, patchDocument } from "../../shared/hierarchy.js";
import { deepClone } from "../../shared/objects.js";
import { Hooks } from "../core/hooks.js";
import { fromUuidSync } from "../core/uuid.js";
import { SHARED } from "../data/model.js";
import { toChanges } from "../data/operators.js";
import { announceMovement } from "./movement.js";
import { documentClass } from "./schema.js";
import { collectionFor } from "./writes.js";

/** Told of every write after its hooks, so that the stand-in's own interface can redraw. */
export const watchers = [];

const ancestorsOf = (document) => (document ? [document, ...ancestorsOf(document.parent)] : []);

function guarded(callback) {
  try {
    callback();
  } catch (error) {
    console.error(error);
  }
}

function changeTopLevel({ action, data }, collection) {
  for (const entry of data) {
    if (action === "create") collection.add(deepClone(entry));
    else if (action === "update") collection.get(entry._id)?._commit(entry);
    else collection.delete(entry);
  }
}

function changeEmbedded({ action, type, data }, collection, parent) {
  const sources = parent._source[collectionName(parent.documentName, type)];
  for (const entry of data) {
    if (action === "create") {
      sources.push(deepClone(entry));
      collection.set(entry._id, new (documentClass(type))(sources.at(-1), { parent, [SHARED]: true }));
    } else if (action === "update") patchDocument(type, collection.get(entry._id)._source, entry);
    else {
      sources.splice(sources.indexOf(collection.get(entry)._source), 1);
      collection.delete(entry);
    }
  }
  // What lies on a scene changes nothing in the scene; anything else may change its whole family.
  if (parent.documentName !== "Scene") ancestorsOf(parent).at(-1).reset();
  else if (action !== "delete") for (const { _id } of data) collection.get(_id).reset();
}

export function receiveWrite({ operation, userId }) {
  const { action, type, data, parentUuid, pack, delta } = operation;
  if (pack) game.packs.get(pack).noteWrite(operation);
  const parent = parentUuid ? fromUuidSync(parentUuid, { strict: false }) : null;
  if (parentUuid && !parent?.documentName) return [];
  const collection = collectionFor(type, { parent, pack });
  const options = { ...operation.options, action, parent, pack };
  const Action = action[0].toUpperCase() + action.slice(1);
  const family = parent?.documentName === "Token" ? [] : ancestorsOf(parent);
  const key = family.length > 0 && collectionName(parent.documentName, type);
  const shown = action === "update" ? data.map(toChanges) : data;

  for (const ancestor of family) ancestor[`_pre${Action}DescendantDocuments`](parent, key, shown, options, userId);
  const deleted = action === "delete" && data.map((id) => collection.get(id));
  const token = ancestorsOf(parent).find(({ documentName }) => documentName === "Token");
  if (token) token._takeDelta(delta);
  else (parent ? changeEmbedded : changeTopLevel)(operation, collection, parent);
  const documents = deleted || data.map(({ _id }) => collection.get(_id));
  const root = family.at(-1) ?? (type === "Actor" && !parent ? documents[0] : null);
  if (root?.documentName === "Actor") for (const actor of parent ? [root] : documents) actor?._refreshTokens();

  for (const [i, document] of documents.entries()) {
    if (!document) continue;
    const args = action === "delete" ? [options, userId] : [shown[i], options, userId];
    guarded(() => document[`_on${Action}`](...args));
    Hooks.callAll(action + type, document, ...(action === "update" ? args : [options, userId]));
  }
  if (type === "Token" && action === "update") for (const moved of documents) announceMovement(moved, options, userId);
  for (const ancestor of family)
    guarded(() => ancestor[`_on${Action}DescendantDocuments`](parent, key, documents, shown, options, userId));
  if (options.renderSheet && userId === game.user.id) void documents[0].sheet?.render({ force: true });
  for (const watcher of watchers) watcher({ action, type, documents, data, parent, options });
  return documents;
}
