/** Which documents hold which (foundryvtt-cli lib/package.mjs), and how an update reaches into them. */
import { applyPatch, deepClone } from "./objects.js";

export const WORLD_COLLECTIONS = {
  User: "users",
  Setting: "settings",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  RollTable: "tables",
  Macro: "macros",
  ChatMessage: "messages",
};

const EMBEDDED = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  Scene: { tokens: "Token", walls: "Wall", lights: "AmbientLight" },
  Combat: { combatants: "Combatant" },
  JournalEntry: { pages: "JournalEntryPage" },
  RollTable: { results: "TableResult" },
};

export function embeddedIn(type) {
  return EMBEDDED[type] ?? {};
}

export function collectionName(parentType, type) {
  const name = Object.keys(embeddedIn(parentType)).find((key) => embeddedIn(parentType)[key] === type);
  if (!name) throw new Error(`${type} is not embedded in ${parentType} on the stand-in host.`);
  return name;
}

/** Embedded documents named in an update merge by id (crucible models/combat-combat.mjs). */
export function patchDocument(type, source, patch) {
  const own = { ...patch };
  for (const [key, childType] of Object.entries(embeddedIn(type))) {
    delete own[key];
    for (const change of patch[key] ?? []) {
      const child = (source[key] ??= []).find(({ _id }) => _id === change._id);
      if (child) patchDocument(childType, child, change);
      else source[key].push(deepClone(change));
    }
  }
  return applyPatch(source, own);
}

/** An unlinked token's actor: the base actor merged with the token's delta (foundryvtt.com/article/v11-actor-delta). */
export function applyDelta(base, delta) {
  const merged = deepClone(base);
  for (const [key, value] of Object.entries(delta ?? {})) {
    if (key === "_id" || value === null) continue;
    if (key in EMBEDDED.Actor) {
      const byId = new Map([...(merged[key] ?? []), ...deepClone(value)].map((child) => [child._id, child]));
      merged[key] = [...byId.values()].filter((child) => !child._tombstone);
    } else applyPatch(merged, { [key]: value });
  }
  return merged;
}

/** Splits a UUID into its pack, if any, and its steps of `[type, id]`. */
export function parsePath(uuid) {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const steps = [];
  while (parts.length > 0) steps.push(parts.splice(0, 2));
  return { pack, steps };
}
