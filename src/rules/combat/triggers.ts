import type { Ability, Trigger } from "../model/ability.ts";
import type { Id } from "../model/values.ts";
import type { Activation } from "./report.ts";
import { findFighter, type FighterState, type Fight, type Turn } from "./state.ts";
import { countOf } from "./weapons.ts";

export const MORALE_FORCED = "morale forced";

/** Records that an ability or a check has been triggered this round. */
export function spend(turn: Turn, name: string): void {
  turn.spent = [...turn.spent, name];
}

export function queueActivation(
  fight: Fight,
  owner: FighterState,
  ability: Ability,
  target: FighterState,
  { attack, power, riders }: Pick<Activation, "attack" | "power" | "riders"> = {},
): void {
  const name = `${ability.id} of ${owner.id} on ${target.id}`;
  spend(owner.turn, name);
  const purpose = `${name} ${countOf(owner.turn.spent, name)}`;
  const extras = { ...(power && { power }), ...(riders?.length && { riders }) };
  fight.queued.push({ owner: owner.id, target: target.id, ability, attack, purpose, ...extras });
}

function targetsOf(fight: Fight, owner: FighterState, { target }: Ability, victim?: FighterState): FighterState[] {
  if (target === "self") return [owner];
  if (target === "victim" && victim) return [victim];
  const others = fight.fighters.filter(
    (other) => other !== owner && !other.stats.out && (other.stats.side === owner.stats.side) === (target === "allies"),
  );
  if (target !== "victim") return others;
  const last = owner.carried.victim === undefined ? undefined : findFighter(fight, owner.carried.victim);
  return last && !last.stats.out ? [last] : others.slice(0, 1);
}

function activate(fight: Fight, owner: FighterState, ability: Ability, victim?: FighterState): void {
  if (ability.forcesMorale) spend(owner.turn, MORALE_FORCED);
  for (const target of targetsOf(fight, owner, ability, victim)) queueActivation(fight, owner, ability, target);
}

function isTriggered(ability: Ability, on: Trigger, cause?: Id): boolean {
  const only = on === "hit" ? ability.weapon : on === "sealBroke" ? ability.seal : undefined;
  return ability.trigger === on && (only === undefined || only === cause);
}

/** The abilities that a hit with this weapon brings on its victim, with no save of their own. */
export function ridersOf(fight: Fight, owner: FighterState, weapon: Id, victim: FighterState): Ability[] | undefined {
  return owner.stats.abilities?.filter(
    (ability) =>
      isTriggered(ability, "hit", weapon) && !ability.save && targetsOf(fight, owner, ability, victim).includes(victim),
  );
}

/** Queues the owner's abilities for this trigger. `cause` is the weapon that hit, or the seal that broke. */
export function trigger(fight: Fight, owner: FighterState, on: Trigger, victim?: FighterState, cause?: Id): void {
  if (!owner.stats.abilities) return;
  for (const ability of owner.stats.abilities)
    if (isTriggered(ability, on, cause)) activate(fight, owner, ability, victim);
}

export function answersHit({ trigger, meleeOnly }: Ability, byShot: boolean): boolean {
  return trigger === "struck" && !(byShot && meleeOnly);
}

export function triggerStruck(fight: Fight, owner: FighterState, striker: FighterState, byShot: boolean): void {
  if (!owner.stats.abilities) return;
  for (const ability of owner.stats.abilities)
    if (answersHit(ability, byShot)) activate(fight, owner, ability, striker);
}

/** Triggers the `roundEnd` and `lostShp` abilities, each at most once a round. */
export function triggerRoundEnd(fight: Fight, owner: FighterState): void {
  if (!owner.stats.abilities) return;
  for (const ability of owner.stats.abilities) {
    const due =
      ability.trigger === "roundEnd" || (ability.trigger === "lostShp" && owner.turn.lost > (ability.moreThan ?? 0));
    const once = `once ${ability.id}`;
    if (!due || owner.turn.spent.includes(once)) continue;
    spend(owner.turn, once);
    activate(fight, owner, ability);
  }
}
