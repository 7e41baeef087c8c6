import { conditionEffect, effectRounds, effectsHolding } from "../../data/effects.ts";
import type { Change, Scalar, Swaps } from "../../data/fight/book.ts";
import { isCondition } from "../../rules/characters/conditions.ts";
import type { Fighter, HeldCondition, Id } from "../../rules/fighter.ts";
import { actorAt, storedValue } from "../foundry.ts";

export function noChange(fighter: Id, actor: string): Change {
  return { fighter, actor, add: {}, set: {}, items: [], gained: [], lost: [], rounds: [] };
}

export function isEmpty({ add, set, items, gained, lost, rounds }: Change): boolean {
  return [Object.keys(add), Object.keys(set), items, gained, lost, rounds].every(({ length }) => length === 0);
}

function swaps(pairs: Record<string, [Scalar | undefined, Scalar | undefined]>): Swaps {
  const changed: Swaps = {};
  for (const [path, [before, after]] of Object.entries(pairs))
    if (before !== undefined && after !== undefined && before !== after) changed[path] = [before, after];
  return changed;
}

function notePools(change: Change, actor: Actor.Implementation, before: Fighter, after: Fighter): void {
  // A creature made mortal in this step has its SHP told by its Health. Undoing the seal brings both back.
  const health = before.health ?? Number(storedValue(actor, "health.value"));
  const shp = before.supernatural?.shp ?? Number(storedValue(actor, "shp.value"));
  const pools = swaps({
    "health.value": [health, after.health],
    "shp.value": [shp, after.supernatural?.shp],
    "endurance.value": [before.endurance, after.endurance],
    rageDebt: [before.rageDebt, after.rageDebt],
  });
  for (const [path, [from, to]] of Object.entries(pools)) change.add[path] = Number(to) - Number(from);
  for (const { id, broken } of after.seals ?? []) {
    const earlier = before.seals?.find((seal) => seal.id === id);
    Object.assign(change.set, swaps({ [`seals.${id}.broken`]: [earlier && !!earlier.broken, !!broken] }));
  }
}

function noteWeapons(change: Change, before: Fighter, after: Fighter): void {
  for (const { id, uses, unloaded = 0, stowed } of after.weapons ?? []) {
    const earlier = before.weapons?.find((weapon) => weapon.id === id);
    if (!earlier) continue;
    const set = swaps({
      "uses.value": [earlier.uses, uses],
      unloaded: [earlier.unloaded ?? 0, unloaded],
      equipped: [!earlier.stowed, !stowed],
    });
    if (Object.keys(set).length) change.items.push({ id, set });
  }
}

function noteShield(change: Change, { shield: before }: Fighter, { shield: after }: Fighter): void {
  if (before?.id === after?.id) return;
  if (before) change.items.push({ id: before.id, set: { equipped: [true, false] } });
  if (after) change.items.push({ id: after.id, set: { equipped: [false, true] } });
}

function conditionsOf({ conditions = [], out }: Fighter): HeldCondition[] {
  return out ? [...conditions, { id: out }] : conditions;
}

function noteConditions(change: Change, actor: Actor.Implementation, before: Fighter, after: Fighter): void {
  const [earlier, later] = [conditionsOf(before), conditionsOf(after)];
  for (const { id, rounds } of earlier) {
    const kept = later.find((held) => held.id === id);
    for (const effect of effectsHolding(actor, id)) {
      if (!kept) change.lost.push({ ...effect.toObject(), _id: effect.id ?? "" });
      else if (kept.rounds !== rounds)
        change.rounds.push({ id: effect.id ?? "", rounds: [effectRounds(effect) ?? null, kept.rounds ?? null] });
    }
  }
  for (const { id, rounds } of later) {
    if (isCondition(id) && !earlier.some((held) => held.id === id))
      change.gained.push({ ...conditionEffect(id, rounds), _id: foundry.utils.randomID() });
  }
}

/** What must be done to actors, who stand as `before`, to make them as `after`. */
export function changesBetween(before: Fighter[], after: Fighter[], actors: Record<Id, string>): Change[] {
  const known = new Map(before.map((fighter) => [fighter.id, fighter]));
  return after.flatMap((fighter) => {
    const earlier = known.get(fighter.id);
    const actor = actorAt(actors[fighter.id]);
    if (!earlier || !actor) return [];
    const change = noChange(fighter.id, actor.uuid);
    notePools(change, actor, earlier, fighter);
    noteWeapons(change, earlier, fighter);
    noteShield(change, earlier, fighter);
    noteConditions(change, actor, earlier, fighter);
    return isEmpty(change) ? [] : [change];
  });
}

function turnedRound(set: Swaps): Swaps {
  return Object.fromEntries(Object.entries(set).map(([path, [before, after]]) => [path, [after, before]]));
}

/** The changes that take these back, newest first. Amounts are given back, so an edit made in between survives. */
export function reversal(changes: readonly Change[]): Change[] {
  return changes.toReversed().map((change) => ({
    ...noChange(change.fighter, change.actor),
    add: Object.fromEntries(Object.entries(change.add).map(([path, amount]) => [path, -amount])),
    set: turnedRound(change.set),
    items: change.items.map(({ id, set }) => ({ id, set: turnedRound(set) })),
    gained: change.lost,
    lost: change.gained,
    rounds: change.rounds.map(({ id, rounds: [before, after] }) => ({ id, rounds: [after, before] })),
  }));
}
