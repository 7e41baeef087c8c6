/**
 * Conditions are statuses: the models read their numbers from the rules, so their effects carry no changes.
 * Rounds are our own flag, counted down by the fight, because core times effects by turn order and differently in
 * v13 and v14.
 */
import { storedChanges, tokenIconData } from "../compat/effect-changes.ts";
import { t } from "../compat/i18n.ts";
import { attempt, notify } from "../compat/notify.ts";
import { SYSTEM_ID } from "../constants.ts";
import { CONDITION_IDS, isCondition, type ConditionId } from "../rules/characters/conditions.ts";
import type { HeldCondition } from "../rules/model/fighter.ts";
import { createIn, current, makeQueue, remove, save } from "./writes.ts";

type Effect = ActiveEffect.Implementation;

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    ActiveEffect: { [SYSTEM_ID]: { rounds?: number | null; nightsRested?: number } };
  }
}

export const CONDITION_ICONS: Record<ConditionId, string> = {
  unaware: "systems/iron-threshold/icons/game/sleepy.svg",
  down: "systems/iron-threshold/icons/game/knockout.svg",
  dead: "systems/iron-threshold/icons/game/death-skull.svg",
  fled: "systems/iron-threshold/icons/game/run.svg",
  poisoned: "systems/iron-threshold/icons/game/poison-bottle.svg",
  raging: "systems/iron-threshold/icons/game/enrage.svg",
  blinded: "systems/iron-threshold/icons/game/blindfold.svg",
  entangled: "systems/iron-threshold/icons/game/spider-web.svg",
  frightened: "systems/iron-threshold/icons/game/screaming.svg",
  stunned: "systems/iron-threshold/icons/game/knocked-out-stars.svg",
  weakened: "systems/iron-threshold/icons/game/broken-bone.svg",
  blessed: "systems/iron-threshold/icons/game/sunbeams.svg",
  doomed: "systems/iron-threshold/icons/game/hourglass.svg",
  held: "systems/iron-threshold/icons/game/grab.svg",
  prone: "systems/iron-threshold/icons/game/falling.svg",
  routed: "systems/iron-threshold/icons/game/terror.svg",
  gashedArm: "systems/iron-threshold/icons/game/arm-sling.svg",
  lamed: "systems/iron-threshold/icons/game/knee-bandage.svg",
  crackedRibs: "systems/iron-threshold/icons/game/ribcage.svg",
  brokenHead: "systems/iron-threshold/icons/game/bandaged.svg",
};

export function conditionName(id: ConditionId): string {
  return t(`IRON.Condition.${id}`);
}

export function roundsFlag(rounds: number | undefined): { flags: { [SYSTEM_ID]: { rounds: number | null } } } {
  return { flags: { [SYSTEM_ID]: { rounds: rounds ?? null } } };
}

/** Whether its icon covers the whole token, as Foundry's tracker draws the defeated. */
export function isOverlay(id: string): boolean {
  return id === "dead";
}

export function conditionEffect(id: ConditionId, rounds?: number): ActiveEffect.CreateData {
  return {
    name: conditionName(id),
    img: CONDITION_ICONS[id],
    statuses: [id],
    flags: { ...roundsFlag(rounds).flags, ...(isOverlay(id) && { core: { overlay: true } }) },
    ...tokenIconData(),
  };
}

/** The rounds that an effect has left, counted down at each Resolve, or undefined if it lasts until removed. */
export function effectRounds(effect: Effect): number | undefined {
  return effect.flags[SYSTEM_ID]?.rounds ?? undefined;
}

/** Update data, `_id` included, that sets the rounds left. Without `rounds` the effect lasts until removed. */
export function roundsUpdate(effect: Effect, rounds: number | undefined): ActiveEffect.UpdateData & { _id: string } {
  return { _id: effect.id ?? "", ...roundsFlag(rounds) };
}

/** The actor's own effects behind one entry of `heldConditions`. A fight never changes effects on items. */
export function effectsHolding(actor: Actor.Implementation, id: string): Effect[] {
  return actor.effects.filter(
    (effect) => effect.active && (isCondition(id) ? effect.statuses.has(id) : effect.id === id),
  );
}

/** Whether it gives one condition and nothing else. */
export function isPlain(effect: Effect): boolean {
  return effect.statuses.size === 1 && storedChanges(effect).length === 0;
}

/** The effect that is this condition's only source and does nothing else, if any. Its rounds are the condition's. */
function soleHolder(actor: Actor.Implementation, id: ConditionId): Effect | undefined {
  const [effect, ...others] = actor.appliedEffects.filter(({ statuses }) => statuses.has(id));
  return effect?.parent === actor && isPlain(effect) && others.length === 0 ? effect : undefined;
}

/** Each condition by its own id, then every other timed effect by the effect's id. */
export function heldConditions(actor: Actor.Implementation): HeldCondition[] {
  const timed = new Map(
    actor.effects.filter((effect) => effect.active).map((effect) => [effect, effectRounds(effect)]),
  );
  const held = CONDITION_IDS.filter((id) => actor.statuses.has(id)).map((id): HeldCondition => {
    const holder = soleHolder(actor, id);
    const rounds = holder && timed.get(holder);
    if (holder) timed.delete(holder);
    return rounds === undefined ? { id } : { id, rounds };
  });
  for (const [{ id }, rounds] of timed) if (id && rounds !== undefined) held.push({ id, rounds });
  return held;
}

/** Why a condition cannot be switched off, if an equipped item gives it. */
export function heldByItem(actor: Actor.Implementation, id: ConditionId): string | null {
  const items = actor.appliedEffects.flatMap(({ parent, statuses }) =>
    parent instanceof foundry.documents.Item && statuses.has(id) ? parent.name : [],
  );
  const words = { condition: conditionName(id), items: [...new Set(items)].join(", ") };
  return items.length > 0 ? t("IRON.Effect.HeldByItem", words) : null;
}

/** An effect that does more than give this condition loses only the status. */
async function endCondition(actor: Actor.Implementation, id: ConditionId): Promise<void> {
  for (const effect of effectsHolding(actor, id)) {
    if (isPlain(effect)) await remove(effect);
    else await save(effect, { statuses: [...effect.statuses].filter((status) => status !== id) });
  }
  const reason = heldByItem(actor, id);
  if (reason) notify("warn", reason);
}

const inTurn = makeQueue();

/** Gives or removes a condition, and tells the user if it cannot. Giving one that is held changes nothing. */
export async function setCondition(actor: Actor.Implementation, id: ConditionId, held: boolean): Promise<void> {
  await attempt(() =>
    inTurn(async () => {
      const now = current(actor);
      if (!held) await endCondition(now, id);
      else if (effectsHolding(now, id).length === 0) await createIn(now, "ActiveEffect", conditionEffect(id));
    }),
  );
}

export function registerConditions(): void {
  CONFIG.statusEffects = CONDITION_IDS.map((id) => ({ id, name: `IRON.Condition.${id}`, img: CONDITION_ICONS[id] }));
  CONFIG.specialStatusEffects.BLIND = "blinded";
}
