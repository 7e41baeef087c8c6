import { leastLivingHealth } from "../characters/wounds.ts";
import { sum } from "../dice/source.ts";
import { isBane } from "../harm/pipeline.ts";
import type { Fighter } from "../model/fighter.ts";
import type { Weapon } from "../model/weapon.ts";
import { fateOf } from "./falling.ts";
import { refusal } from "../refusals.ts";
import type { FightOptions } from "./options.ts";
import type { AttackReport } from "./report.ts";
import type { Fight, FighterState } from "./state.ts";

export const RAGE_COST_SIDES = 6;

/** The debt, counting Rage dice taken in a round that has not been resolved. */
export function rageDebt({ stats, turn }: FighterState): number {
  return (stats.rageDebt ?? 0) + turn.rageDice;
}

/** At Resolve, the round's Rage dice join the debt. */
export function settleRage(fighter: FighterState): void {
  if (!fighter.turn.rageDice) return;
  fighter.stats.rageDebt = rageDebt(fighter);
  fighter.turn.rageDice = 0;
}

/** Whether a bane weapon had to make up what its hit lacked of THOLD, at the cost of a wielder who can owe Rage. */
export function paysBaneToll(
  attacker: Fighter,
  target: Fighter,
  { weapon, harm }: AttackReport,
  { baneToll }: FightOptions,
): boolean {
  return baneToll && attacker.endurance !== undefined && !!harm?.threshold?.minimum && isBane(target, weapon);
}

/** Like a Rage die, it joins the debt only once the round's blows have landed. */
export function takeBaneToll(fight: Fight, wielder: FighterState, { name }: Weapon): void {
  wielder.turn.rageDice++;
  if (fight.phase === "aftermath") settleRage(wielder);
  fight.happenings.push({ kind: "toll", fighter: wielder.id, name });
}

/** What Rage took from a fighter. */
export interface RageCost {
  endurance: number;
  health: number;
  /** Its Health afterwards. */
  left: number;
  /** The cost would have killed it, and stopped short. */
  spared: boolean;
  died: boolean;
}

/**
 * After the fight: a d6 for each point of debt comes off Endurance, then off Health, with no save. With lasting wounds
 * a character's Health stops short of death. Null if there is no debt.
 */
export function payRage(fighter: FighterState, faces: readonly number[], options: FightOptions): RageCost | null {
  const { id, stats, turn } = fighter;
  const debt = rageDebt(fighter);
  if (faces.length !== debt) throw refusal("rageCost", id, { debt, rolled: faces.length });
  if (debt === 0) return null;
  const { endurance = 0, health = 0, grit, out } = stats;
  const paid = Math.min(endurance, sum(faces));
  const unspared = health - (sum(faces) - paid);
  const least = options.lastingWounds && grit !== undefined ? Math.min(health, leastLivingHealth(grit)) : -Infinity;
  const left = Math.max(unspared, least);
  stats.endurance = endurance - paid;
  stats.health = left;
  stats.rageDebt = turn.rageDice = 0;
  if (out === "down") stats.out = fateOf(stats);
  return { endurance: paid, health: health - left, left, spared: left > unspared, died: stats.out !== out };
}
