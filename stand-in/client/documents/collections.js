/** The world's collections and the compendium packs (dnd5e migration.mjs, applications/compendium-browser.mjs). */
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, USER_ROLES } from "../../shared/constants.js";
import { applyPatch, getProperty, setProperty } from "../../shared/objects.js";
import { packLevel } from "../../shared/permissions.js";
import { ask } from "../core/session.js";
import { Collection } from "../core/utils.js";
import { documentClass } from "./schema.js";

export class WorldCollection extends Collection {
  invalidDocumentIds = new Set();

  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  /** A stored document that fails validation vanishes from view (foundryvtt/dnd5e#2141). */
  add(source) {
    try {
      this.set(source._id, documentClass(this.documentName).fromSource(source));
    } catch (error) {
      this.invalidDocumentIds.add(source._id);
      console.error(error);
    }
  }

  fromCompendium(document, { keepId = false } = {}) {
    const { _id, folder: _folder, sort: _sort, ...data } = document.toObject?.() ?? document;
    if (data.ownership) data.ownership = { default: LEVELS.NONE, [game.user.id]: LEVELS.OWNER };
    if (document.pack) data._stats.compendiumSource = document.uuid;
    return keepId ? { ...data, _id } : data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return documentClass(this.documentName).create(applyPatch(data, foundry.utils.expandObject(changes)), options);
  }
}

export class Users extends WorldCollection {
  /** A full GM is preferred to an assistant (foundryvtt#11242, #11678). */
  get activeGM() {
    const gms = this.filter((user) => user.active && user.isGM);
    return gms.toSorted((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }

  get players() {
    return this.filter((user) => user.role < USER_ROLES.ASSISTANT);
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection {
  /** The encounters of the current scene, and those of no scene. */
  get combats() {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active() {
    return this.combats.find((combat) => combat.active);
  }

  get viewed() {
    return ui.combat.viewed;
  }
}

export class CompendiumCollection extends Collection {
  index = new Collection();
  /** Stays empty: a bad document in a pack throws as it is loaded. */
  invalidDocumentIds = new Set();

  constructor({ metadata, index = [] }) {
    super();
    const { id: collection, type: documentName, label: title } = metadata;
    Object.assign(this, { metadata, collection, documentName, title });
    for (const entry of index) this.#list(entry);
  }

  static createCompendium(metadata) {
    return ask("createPack", metadata);
  }

  get locked() {
    return this.metadata.locked;
  }

  get visible() {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUserLevel(user = game.user) {
    return packLevel(user, this.metadata.ownership);
  }

  testUserPermission(user, permission) {
    return this.getUserLevel(user) >= (LEVELS[permission] ?? permission);
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  /** The system's own packs must be exactly right; a world's may be old. */
  add(source) {
    const Class = documentClass(this.documentName);
    const options = { pack: this.collection };
    if (!this.has(source._id))
      this.set(
        source._id,
        this.metadata.packageType === "system" ? new Class(source, options) : Class.fromSource(source, options),
      );
    return this.get(source._id);
  }

  /** Index fields are raw stored data: no defaults, no migration, nothing derived. */
  async getIndex({ fields = [] } = {}) {
    for (const source of await ask("readPack", { pack: this.collection }))
      for (const path of fields) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(this.index.get(source._id), path, value);
      }
    return this.index;
  }

  async getDocument(id) {
    if (!id || this.has(id)) return this.get(id);
    const [source] = await ask("readPack", { pack: this.collection, id });
    return source ? this.add(source) : null;
  }

  async getDocuments({ _id__in: ids, ...query } = {}) {
    const wanted = (source) =>
      (!ids || ids.includes(source._id)) && Object.entries(query).every(([key, value]) => source[key] === value);
    return (await ask("readPack", { pack: this.collection })).filter(wanted).map((source) => this.add(source));
  }

  async configure({ locked }) {
    await ask("lockPack", { pack: this.collection, locked });
  }

  render() {
    return ui.compendium.open(this);
  }

  noteWrite({ action, parentUuid, data }) {
    if (parentUuid) return;
    for (const entry of data) {
      if (action === "delete") this.index.delete(entry);
      else this.#list({ ...this.index.get(entry._id), ...entry });
    }
  }

  #list({ _id, name, img, type, folder, sort }) {
    this.index.set(_id, { _id, name, img, type, folder, sort, uuid: this.getUuid(_id) });
  }
}
