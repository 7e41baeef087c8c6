/** `fromUuid` and `fromUuidSync` (dnd5e utils.mjs). */
import { parsePath, WORLD_COLLECTIONS } from "../../shared/hierarchy.js";

function descend(root, steps) {
  const child = (parent, [type, id]) =>
    parent?.documentName === "Token" ? parent.actor : parent?.getEmbeddedDocument(type, id);
  return steps.reduce(child, root) ?? null;
}

/** A UUID that starts with a dot names a sibling, such as another page of the same journal. */
function absolute(uuid, relative) {
  if (!uuid.startsWith(".") || !relative) return uuid;
  return uuid.lastIndexOf(".") > 0 ? relative.uuid + uuid : relative.uuid.replace(/\.\w+$/, uuid);
}

/** Gives only an index entry for a pack's document that is not loaded. */
export function fromUuidSync(uuid, { relative, strict = true } = {}) {
  if (!uuid) return null;
  const { pack, steps } = parsePath(absolute(uuid, relative));
  const [type, id] = steps.shift() ?? [];
  if (!pack) return type in WORLD_COLLECTIONS ? descend(game.collections.get(type).get(id), steps) : null;
  const collection = game.packs.get(pack);
  if (collection?.has(id)) return descend(collection.get(id), steps);
  if (steps.length > 0 && strict) throw new Error(`fromUuidSync cannot reach into the pack document ${uuid}.`);
  return steps.length > 0 ? null : (collection?.index.get(id) ?? null);
}

export async function fromUuid(uuid, { relative } = {}) {
  if (!uuid) return null;
  const { pack, steps } = parsePath(absolute(uuid, relative));
  if (!pack) return fromUuidSync(uuid, { relative });
  return descend(await game.packs.get(pack)?.getDocument(steps.shift()?.[1]), steps);
}
