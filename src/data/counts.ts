/** Stored numbers that several people add to and take from, such as Health, gold or a quantity. */
import { flattenObject } from "es-toolkit";
import { writable } from "../compat/writable.ts";
import { current, holds, save, type Subject } from "./writes.ts";

/** The lesser of the stored and the prepared number. They differ when the maximum has been lowered. */
export function storedNumber(document: { _source: object; system: object }, path: string): number {
  return Math.min(Number(storedValue(document, path)), Number(foundry.utils.getProperty(document.system, path)));
}

/** A stored value under `system`, or the prepared one where none is stored, as with an unhurt monster's Health. */
export function storedValue(document: { _source: object; system: object }, path: string): unknown {
  const { getProperty } = foundry.utils;
  return getProperty(document._source, `system.${path}`) ?? getProperty(document.system, path);
}

/** A stored number with an amount added. Only Health may fall below 0. */
export function added(document: Parameters<typeof storedValue>[0], path: string, amount: number): number {
  const sum = storedNumber(document, path) + amount;
  return path === "health.value" ? sum : Math.max(0, sum);
}

/**
 * Writes numbers under `system` that were worked out from the stored ones. Foundry stores the last write whole, so if
 * another change to them lands while this one is on its way, it is overwritten. That change is then made again.
 */
export async function updateCounts(document: Subject, changes: object): Promise<unknown> {
  const { expandObject, randomID } = foundry.utils;
  const entries = Object.entries(flattenObject(changes));
  const paths = entries.flatMap(
    ([path, value]) => (typeof value === "number" && /^system\.(.+)/.exec(path)?.[1]) || [],
  );
  const numbersOf = (subject: Subject): number[] => paths.map((path) => storedNumber(subject, path));
  let basis = numbersOf(document);
  let overwritten = basis;
  let hasLanded = false;

  const ironWrite = randomID();
  const hook = `update${document.documentName}` as const;
  const listener = Hooks.on(hook, (updated: Subject, _changed: object, options: object) => {
    if (hasLanded || updated.uuid !== document.uuid) return;
    hasLanded = Reflect.get(options, "ironWrite") === ironWrite;
    if (hasLanded) return;
    overwritten = numbersOf(updated);
    // Changes that carry an id may be sent by two GMs. The other's copy of them is no change to keep.
    if (entries.length > paths.length && holds(updated.toObject(), expandObject(changes))) basis = overwritten;
  });
  // Without `diff: false`, a change that crosses an equal one would be dropped as no change.
  const result = await writable(document)
    .update(expandObject(changes), { ironWrite, diff: false })
    .finally(() => Hooks.off(hook, listener));

  const lost = paths.flatMap((path, index) => {
    const amount = (overwritten[index] ?? 0) - (basis[index] ?? 0);
    return hasLanded && amount ? [[`system.${path}`, added(current(document), path, amount)] as const] : [];
  });
  if (lost.length > 0) await updateCounts(current(document), Object.fromEntries(lost));
  return result;
}

/** Like `save`, by `updateCounts`. */
export async function saveCounts(document: Subject, changes: object): Promise<void> {
  await save(document, changes, updateCounts);
}
