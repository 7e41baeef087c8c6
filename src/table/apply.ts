import { actorModel } from "../data/actor-base.ts";
import { roundsUpdate } from "../data/effects.ts";
import type { Change, Plan, Swaps } from "../data/fight/book.ts";
import { actorAt, storedValue, writable } from "./foundry.ts";

/** An actor remembers this many change ids: far more than one plan can bring it. */
const REMEMBERED = 24;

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
async function applyEffects(actor: Actor.Implementation, { gained, lost, rounds }: Change): Promise<void> {
  const deleted = lost.map(({ _id }) => _id).filter((id) => actor.effects.has(id));
  if (deleted.length) await writable(actor).deleteEmbeddedDocuments("ActiveEffect", deleted);
  const created = gained.filter(({ _id }) => !actor.effects.has(_id));
  if (created.length) await writable(actor).createEmbeddedDocuments("ActiveEffect", created, { keepId: true });
  const timed = rounds.flatMap(({ id, rounds: [, left] }) => {
    const effect = actor.effects.get(id);
    return effect ? [roundsUpdate(effect, left ?? undefined)] : [];
  });
  if (timed.length) await writable(actor).updateEmbeddedDocuments("ActiveEffect", timed);
}

/** An item is written apart from its actor, so it remembers the ids for itself. */
async function applyItems(actor: Actor.Implementation, { items }: Change, id: string): Promise<void> {
  const mark = "flags.iron-threshold.applied";
  const updates = items.flatMap(({ id: _id, set }) => {
    const item = actor.items.get(_id);
    if (!item) return [];
    const marks = [foundry.utils.getProperty(item, mark) ?? []].flat();
    return marks.includes(id) ? [] : [{ _id, ...swapped(item, set), [mark]: [...marks, id].slice(-REMEMBERED) }];
  });
  if (updates.length) await writable(actor).updateEmbeddedDocuments("Item", updates);
}

async function applyChange(change: Change, id: string): Promise<void> {
  const actor = actorAt(change.actor);
  if (!actor || !actorModel(actor)) return;
  const applied = (): unknown[] => [storedValue(actor, "applied") ?? []].flat();
  if (applied().includes(id)) return;
  await applyEffects(actor, change);
  await applyItems(actor, change, id);
  const sums = Object.entries(change.add).map(([path, amount]) => [`system.${path}`, added(actor, path, amount)]);
  const update = { ...Object.fromEntries(sums), ...swapped(actor, change.set) };
  if (Object.keys(update).length === 0) return;
  await writable(actor).update({ ...update, "system.applied": [...applied(), id].slice(-REMEMBERED) });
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
    await applyChange(change, `${id}-${index}`);
  }
  return mayWrite();
}
