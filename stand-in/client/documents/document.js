/** What every document can do: ownership, flags, writes and their callbacks (dnd5e documents/). */
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../../shared/constants.js";
import { getProperty } from "../../shared/objects.js";
import { ownershipLevel } from "../../shared/permissions.js";
import { escapeHTML } from "../core/utils.js";
import { documentClass, subtypesOf } from "./schema.js";
import { StoredDocument } from "./stored.js";
import { collectionFor, createDocuments, deleteDocuments, updateDocuments } from "./writes.js";

const sheets = new WeakMap();

function checkScope(scope) {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid.`);
}

export class Document extends StoredDocument {
  static get implementation() {
    return documentClass(this.documentName);
  }

  static get TYPES() {
    return subtypesOf(this.documentName);
  }

  get id() {
    return this._id;
  }

  get uuid() {
    const above = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [above, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded() {
    return Boolean(this.parent);
  }

  get collection() {
    return this.parent?.documentName === "Token" ? game.actors : collectionFor(this.documentName, this);
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  getUserLevel(user = game.user) {
    if (this.pack) return game.packs.get(this.pack).getUserLevel(user);
    const level = ownershipLevel(user, this.ownership);
    const inherits = this.parent && (!this.ownership || level === LEVELS.INHERIT || this.documentName === "Item");
    return inherits ? this.parent.getUserLevel(user) : level;
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const wanted = LEVELS[permission] ?? permission;
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  get permission() {
    return this.getUserLevel();
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  /** Null for an actor or item until the system registers a sheet (release 13.341). */
  get sheet() {
    const registered = Object.values(CONFIG[this.documentName].sheetClasses[this.type ?? "base"] ?? {});
    const Sheet = (registered.findLast((entry) => entry.default) ?? registered.at(-1))?.cls;
    if (Sheet && !sheets.has(this)) sheets.set(this, new Sheet({ document: this }));
    return sheets.get(this) ?? null;
  }

  render(force = false, options = {}) {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  static async fromDropData(data) {
    const document = data.data ? new this.implementation(data.data) : await fromUuid(data.uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData.");
    return document;
  }

  toAnchor({ name = this.name } = {}) {
    const anchor = Object.assign(document.createElement("a"), { className: "content-link", draggable: true });
    Object.assign(anchor.dataset, { link: "", uuid: this.uuid, type: this.documentName });
    anchor.innerHTML = `<i class="fa-solid fa-book" inert></i>${escapeHTML(name)}`;
    return anchor;
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags, `${scope}.${key}`);
  }

  setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  static createDocuments(data = [], options = {}) {
    return createDocuments(this.implementation, data, options);
  }

  static updateDocuments(updates = [], options = {}) {
    return updateDocuments(this.implementation, updates, options);
  }

  static deleteDocuments(ids = [], options = {}) {
    return deleteDocuments(this.implementation, ids, options);
  }

  static async create(data, options) {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  async update(changes = {}, options = {}) {
    const where = { ...options, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], where))[0];
  }

  async delete(options = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  createEmbeddedDocuments(type, data, options) {
    return documentClass(type).createDocuments(data, { ...options, parent: this, pack: this.pack });
  }

  updateEmbeddedDocuments(type, updates, options) {
    return documentClass(type).updateDocuments(updates, { ...options, parent: this, pack: this.pack });
  }

  deleteEmbeddedDocuments(type, ids, options) {
    return documentClass(type).deleteDocuments(ids, { ...options, parent: this, pack: this.pack });
  }
}

// A document passes each callback on to its model, so a subclass that skips `super` silences the model.
for (const action of ["Create", "Update", "Delete"]) {
  Object.assign(Document.prototype, {
    async [`_pre${action}`](...args) {
      return this.system?.[`_pre${action}`]?.(...args);
    },
    [`_on${action}`](...args) {
      const [options] = args.slice(-2);
      if (action === "Update" && options.render !== false)
        this.render(false, { renderContext: "update" + this.documentName });
      if (action === "Delete") for (const app of Object.values(this.apps)) void app.close();
      this.system?.[`_on${action}`]?.(...args);
    },
    [`_pre${action}DescendantDocuments`]() {},
    [`_on${action}DescendantDocuments`](_parent, _collection, _documents, _data, options) {
      if (options.render !== false) this.render();
    },
  });
}
