/** How a fighter's conditions and fate become effects on its actor. */
import { conditionEffect, effectRounds, effectsHolding, isPlain, roundsFlag } from "../../data/effects.ts";
import type { Change } from "../../data/fight/change.ts";
import { isCondition } from "../../rules/characters/conditions.ts";
import type { Fighter, HeldCondition } from "../../rules/model/fighter.ts";

function conditionsOf({ conditions = [], out }: Fighter): HeldCondition[] {
  return out ? [...conditions, { id: out }] : conditions;
}

function noteStatus(change: Change, effect: string, condition: string, held: boolean): void {
  (change.statuses ??= []).push({ effect, condition, held });
}

function noteEnded(change: Change, actor: Actor.Implementation, id: string): void {
  for (const effect of effectsHolding(actor, id)) {
    const _id = effect.id ?? "";
    if (isCondition(id)) noteStatus(change, _id, id, false);
    if (!isCondition(id) || isPlain(effect)) change.lost.push({ ...effect.toObject(), _id });
  }
}

/** A condition that an `earlier` change ended is restored in its original effect, which keeps its name. */
function noteGained(
  change: Change,
  actor: Actor.Implementation,
  { id, rounds }: HeldCondition,
  earlier: readonly Change[],
): void {
  const own = earlier.filter((other) => other.actor === change.actor);
  const ended = own
    .flatMap(({ statuses = [] }) => statuses)
    .findLast(({ condition, held }) => condition === id && !held);
  const holder = ended?.effect ?? id;
  const lost = own.flatMap((other) => other.lost).findLast(({ _id }) => _id === holder);
  if (ended && actor.effects.get(holder)?.active) noteStatus(change, holder, id, true);
  else if (lost) change.gained.push(foundry.utils.mergeObject(lost, roundsFlag(rounds), { inplace: false }));
  else if (isCondition(id)) change.gained.push({ ...conditionEffect(id, rounds), _id: foundry.utils.randomID() });
}

export function noteConditions(
  change: Change,
  actor: Actor.Implementation,
  [before, after]: [Fighter, Fighter],
  earlier: readonly Change[],
): void {
  const [had, has] = [conditionsOf(before), conditionsOf(after)];
  for (const { id, rounds } of had) {
    const kept = has.find((held) => held.id === id);
    if (!kept) noteEnded(change, actor, id);
    else if (kept.rounds !== rounds) {
      for (const effect of effectsHolding(actor, id))
        change.rounds.push({ id: effect.id ?? "", rounds: [effectRounds(effect) ?? null, kept.rounds ?? null] });
    }
  }
  for (const held of has) if (!had.some(({ id }) => id === held.id)) noteGained(change, actor, held, earlier);
}

export function endsEffect({ lost, statuses = [] }: Change): boolean {
  return lost.length > 0 || statuses.some(({ held }) => !held);
}
