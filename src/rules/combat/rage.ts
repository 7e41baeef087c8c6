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

/** After the fight: a d6 for each point of debt comes off Endurance, then off Health, with no save. */
export function payRage(fighter: FighterState, faces: readonly number[]): void {
  const { id, stats, turn } = fighter;
  const debt = rageDebt(fighter);
  if (faces.length !== debt) throw refusal("rageCost", id, { debt, rolled: faces.length });
  if (debt === 0) return;
  const { endurance = 0, health = 0 } = stats;
  const cost = sum(faces);
  stats.endurance = Math.max(0, endurance - cost);
  stats.health = health - Math.max(0, cost - endurance);
  stats.rageDebt = turn.rageDice = 0;
  if (stats.out === "down") stats.out = fateOf(stats);
}
