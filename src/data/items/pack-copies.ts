import { SYSTEM_ID, SYSTEM_PATH } from "../../constants.ts";

/** A pack item's id, name and picture, and a value that its copies lack. */
export type Original<Value> = readonly [string, string, string, Value];

export interface Copy {
  _id?: unknown;
  name?: unknown;
  img?: unknown;
  compendiumSource?: unknown;
  description?: unknown;
}

/**
 * The value of the pack item that this is a copy of. An imported copy names its source, and a ready character's has
 * its id. One from a kit or dropped on a sheet has neither, and is known by its name and picture together.
 * It must also be described, as the bestiary's weapons of the same name and picture are not.
 */
export function valueOfOriginal<Value>(originals: readonly Original<Value>[], copy: Copy): Value | null {
  const { _id, name, img, compendiumSource, description } = copy;
  const looksLike = (called: string, picture: string): boolean =>
    !!description && name === called && img === `${SYSTEM_PATH}/icons/game/${picture}.svg`;
  const original =
    originals.find(([id]) => id === _id || compendiumSource === `Compendium.${SYSTEM_ID}.items.Item.${id}`) ??
    originals.find(([, called, picture]) => looksLike(called, picture));
  return original?.[3] ?? null;
}
