/** The stored world: plain data, changed only by writes that pass Foundry's permissions. */
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, USER_ROLES } from "../shared/constants.js";
import { applyDelta, collectionName, parsePath, patchDocument, WORLD_COLLECTIONS } from "../shared/hierarchy.js";
import { applyPatch, hasProperty } from "../shared/objects.js";
import { mayWrite, ownershipLevel, packLevel, PERMISSIONS } from "../shared/permissions.js";
import { upgradeToV14 } from "./upgrade.js";

const COLOURS = ["#b4552d", "#2f7fb5", "#4d8f45", "#8f5bb0", "#a8861f", "#2f8f8a"];

function newUser([name, role], index) {
  const _id = `user${name.replaceAll(/[^a-z0-9]/gi, "")}`.padEnd(16, "0").slice(0, 16);
  if (!USER_ROLES[role.toUpperCase()]) throw new Error(`"${role}" is not a role.`);
  return { _id, name, role: USER_ROLES[role.toUpperCase()], color: COLOURS[index % COLOURS.length] };
}

function find(list, type, id) {
  const source = list.find(({ _id }) => _id === id);
  if (!source) throw new Error(`${type} "${id}" does not exist!`);
  return source;
}

export class World {
  constructor({ manifest, packs, users, saved, version }) {
    this.manifest = manifest;
    this.data = { packs: [], ...structuredClone(saved) };
    for (const name of Object.values(WORLD_COLLECTIONS)) this.data[name] ??= [];
    for (const user of Object.entries(users).map(newUser))
      if (!this.data.users.some(({ name }) => name === user.name)) this.data.users.push(user);
    this.systemPacks = (manifest.packs ?? []).map((pack) => ({
      metadata: {
        ...pack,
        id: `${manifest.id}.${pack.name}`,
        packageName: manifest.id,
        packageType: "system",
        locked: true,
      },
      documents: structuredClone(packs[pack.name]),
    }));
    if (version < 14) return;
    upgradeToV14("Adventure", this.data);
    for (const { metadata, documents } of this.packs)
      for (const source of documents) upgradeToV14(metadata.type, source);
  }

  get packs() {
    return [...this.systemPacks, ...this.data.packs];
  }

  user(id) {
    return find(this.data.users, "User", id);
  }

  pack(id) {
    const pack = this.packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`There is no pack "${id}".`);
    return pack;
  }

  readPack(user, id) {
    const { metadata, documents } = this.pack(id);
    if (packLevel(user, metadata.ownership) === LEVELS.NONE) throw new Error(`${user.name} may not read ${id}.`);
    return documents;
  }

  createPack(user, { name, label, type }) {
    if (user.role < USER_ROLES.ASSISTANT) throw new Error(`${user.name} may not create a pack.`);
    const metadata = {
      name,
      label,
      type,
      id: `world.${name}`,
      packageName: "world",
      packageType: "world",
      locked: false,
    };
    this.data.packs.push({ metadata, documents: [] });
    return metadata;
  }

  /** A pack's lock is a world setting. */
  lockPack(user, { pack, locked }) {
    if (user.role < PERMISSIONS.SETTINGS_MODIFY) throw new Error(`${user.name} may not configure a pack.`);
    this.pack(pack).metadata.locked = locked;
  }

  /** Stores one create, update or delete, whole or not at all, and returns what to tell every client. */
  write(user, operation) {
    const { action, type, data } = operation;
    const { list, chain } = this.#locate(operation);
    const sources = data.map((entry) => (action === "create" ? entry : find(list, type, entry._id ?? entry)));
    sources.forEach((source, i) => this.#authorise(user, operation, [...chain, { type, source }], data[i]));

    for (const [i, source] of sources.entries()) {
      if (action === "delete") list.splice(list.indexOf(source), 1);
      if (action === "update") patchDocument(type, source, data[i]);
      if (action !== "create") continue;
      if (source.ownership && chain.length === 0) source.ownership[user._id] ??= LEVELS.OWNER;
      if (source._stats)
        Object.assign(source._stats, { createdTime: Date.now(), systemVersion: this.manifest.version });
      const taken = list.findIndex(({ _id }) => _id === source._id);
      if (taken >= 0) throw new Error(`The _id [${source._id}] already exists within the ${type} collection.`);
      list.push(structuredClone(source));
    }
    return { ...operation, delta: this.#storeDelta(operation, chain, list) };
  }

  /** An update's `worldTime` option moves the clock, which is a setting (foundryvtt#10924). Returns that write. */
  passTime(seconds) {
    const stored = this.data.settings.find(({ key }) => key === "core.time");
    const source = stored ?? { _id: "coreTime00000000", key: "core.time", value: "0", user: null };
    source.value = String(Number(source.value) + seconds);
    if (!stored) this.data.settings.push(source);
    return { action: stored ? "update" : "create", type: "Setting", data: [source], options: {} };
  }

  /** The list that an operation works on, and the documents above it. */
  #locate({ type, parentUuid, pack }) {
    const chain = [];
    const listFor = (childType) => {
      const parent = chain.at(-1);
      if (!parent) return pack ? this.pack(pack).documents : this.data[WORLD_COLLECTIONS[childType]];
      if (parent.type === "Token") return [this.#actorOf(parent.source)].filter(Boolean);
      return (parent.source[collectionName(parent.type, childType)] ??= []);
    };
    for (const [stepType, id] of parentUuid ? parsePath(parentUuid).steps : [])
      chain.push({ type: stepType, source: find(listFor(stepType), stepType, id) });
    return { list: listFor(type), chain };
  }

  #actorOf({ actorId, actorLink, delta }) {
    const base = this.data.actors.find(({ _id }) => _id === actorId);
    return base && applyDelta(base, actorLink ? null : delta);
  }

  #authorise(user, { action, type, pack }, chain, entry) {
    if (pack && this.pack(pack).metadata.locked) throw new Error(`The pack ${pack} is locked.`);
    const { source } = chain.at(-1);
    const changes = action === "update" ? entry : {};
    const holder = ["Token", "Combatant"].includes(type)
      ? this.#actorOf(source)
      : (chain.find((step) => step.type === "Actor") ?? chain[0]).source;
    const owns = !pack && ownershipLevel(user, holder?.ownership) === LEVELS.OWNER;
    const gmOnly = this.manifest.documentTypes?.[type]?.[source.type]?.gmOnlyFields ?? [];
    const trespass = user.role < USER_ROLES.ASSISTANT && gmOnly.some((path) => hasProperty(changes, `system.${path}`));
    if (trespass || !mayWrite({ user, action, type, source, changes, owns, embedded: chain.length > 1 }))
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${source._id}]`);
  }

  /** A write to an unlinked token's actor is kept on the token. A changed item is kept there whole. */
  #storeDelta({ type, data }, chain, list) {
    const [, token, actor, child] = chain;
    if (token?.type !== "Token") return undefined;
    const delta = (token.source.delta ??= {});
    const keep = (key, from, id) => {
      const kept = from.find(({ _id }) => _id === id) ?? { _id: id, _tombstone: true };
      delta[key] = [...new Map([...(delta[key] ?? []), kept].map((entry) => [entry._id, entry])).values()];
    };
    if (child) keep("items", actor.source.items, child.source._id);
    else if (actor) for (const entry of data) keep(collectionName("Actor", type), list, entry._id ?? entry);
    else {
      const { _id, items, effects, ...changes } = data[0];
      applyPatch(delta, changes);
      for (const item of items ?? []) keep("items", list[0].items, item._id);
      for (const effect of effects ?? []) keep("effects", list[0].effects, effect._id);
    }
    return delta;
  }
}
