import { actorModel } from "../../data/actor-base.ts";
import { roundsUpdate } from "../../data/effects.ts";
import type { Change, Plan, Swaps } from "../../data/fight/book.ts";
import { actorAt, storedValue, writable } from "../foundry.ts";
import { tryTwice } from "../queue.ts";

/** Besides those of the plan in hand, a document remembers this many change ids, since each update sends them all. */
const REMEMBERED = 8;

/** A change's id is its plan's, a dash, and its place in the plan. */
function remembering(ids: unknown[], id: string): unknown[] {
  const plan = id.replace(/\d+$/, "");
  return [...ids.filter((old, index) => index >= ids.length - REMEMBERED || String(old).startsWith(plan)), id];
}

type Stored = Parameters<typeof storedValue>[0];

/** Only Health may fall below 0. */
function added(document: Stored, path: string, amount: number): number {
  const sum = Number(storedValue(document, path)) + amount;
  return path === "health.value" ? sum : Math.max(0, sum);
}

/** A number moves by its difference, so that an edit made in between survives; anything else is set. */
function swapped(document: Stored, set: Swaps): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(set).map(([path, [before, after]]) => [
      `system.${path}`,
      typeof after === "number" ? added(document, path, after - Number(before)) : after,
    ]),
  );
}

/** These writes can be made twice with the same result, so they need no id. */
async function swapEffects(actor: Actor.Implementation, { gained, lost }: Change): Promise<void> {
  const deleted = [...new Set(lost.map(({ _id }) => _id))].filter((id) => actor.effects.has(id));
  if (deleted.length) await writable(actor).deleteEmbeddedDocuments("ActiveEffect", deleted);
  const created = new Map(gained.filter(({ _id }) => !actor.effects.has(_id)).map((effect) => [effect._id, effect]));
  if (created.size)
    await writable(actor).createEmbeddedDocuments("ActiveEffect", [...created.values()], { keepId: true });
}

function effectUpdates(actor: Actor.Implementation, { rounds }: Change): object[] {
  return rounds.flatMap(({ id, rounds: [, left] }) => {
    const effect = actor.effects.get(id);
    return effect ? [roundsUpdate(effect, left ?? undefined)] : [];
  });
}

/** An item may be written apart from its actor, so it remembers the ids for itself. */
function itemUpdates(actor: Actor.Implementation, { items }: Change, id: string): object[] {
  const { getProperty, expandObject } = foundry.utils;
  const mark = "flags.iron-threshold.applied";
  return items.flatMap(({ id: _id, set }) => {
    const item = actor.items.get(_id);
    if (!item) return [];
    const marks = [getProperty(item, mark) ?? []].flat();
    if (marks.includes(id)) return [];
    return [expandObject({ _id, ...swapped(item, set), [mark]: remembering(marks, id) })];
  });
}

async function applyChange(change: Change, id: string): Promise<void> {
  const actor = actorAt(change.actor);
  if (!actor || !actorModel(actor)) return;
  const applied = (): unknown[] => [storedValue(actor, "applied") ?? []].flat();
  if (applied().includes(id)) return;
  await swapEffects(actor, change);

  const update: Record<string, unknown> = {};
  const embedded = [
    { name: "ActiveEffect", key: "effects", updates: effectUpdates(actor, change) },
    { name: "Item", key: "items", updates: itemUpdates(actor, change, id) },
  ];
  for (const { name, key, updates } of embedded.filter((part) => part.updates.length)) {
    // They go in the actor's own update, as in Crucible, but on an unlinked token that can fail (foundryvtt#9384).
    if (actor.isToken) await writable(actor).updateEmbeddedDocuments(name, updates);
    else update[key] = updates;
  }
  for (const [path, amount] of Object.entries(change.add)) update[`system.${path}`] = added(actor, path, amount);
  Object.assign(update, swapped(actor, change.set));
  if (Object.keys(update).length === 0) return;
  await writable(actor).update({ ...update, "system.applied": remembering(applied(), id) });
}

/**
 * Makes a plan's changes, each at most once however often this is called: an actor gets its numbers and the change's
 * id in one update. False if `mayWrite` stopped it first.
 */
export async function applyPlan(
  { id, changes }: Pick<Plan, "id" | "changes">,
  mayWrite = (): boolean => true,
): Promise<boolean> {
  for (const [index, change] of changes.entries()) {
    if (!mayWrite()) return false;
    await tryTwice(() => applyChange(change, `${id}-${index}`));
  }
  return mayWrite();
}
