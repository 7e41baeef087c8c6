import type { Weapon } from "../fighter.ts";
import { weakPoint } from "../harm/seals.ts";
import { handOf, heldDice, placedDice } from "./hand.ts";
import { rageDebt } from "./rage.ts";
import type { Attack, Declaration, Die } from "./record.ts";
import { refusal } from "./refusals.ts";
import { canAct, findFighter, type Contender, type Fight } from "./state.ts";
import { armAttacks, countOf, deedCost, mustHit } from "./weapons.ts";

export const MOST_DELAYED = 2;

function checkDiceHeld(fighter: Contender, declaration: Declaration): void {
  const { id, stats, turn } = fighter;
  const placed = placedDice(declaration);
  const hand: Die[] = handOf(fighter, declaration);
  for (const face of placed) {
    const count = countOf(placed, face);
    if (face === "static") {
      if (!stats.staticDie) throw refusal("noStaticDie", id);
      if (count > 1) throw refusal("staticTwice", id);
    } else if (count > countOf(hand, face)) {
      throw refusal("dieNotHeld", id, { face, held: countOf(hand, face), placed: count });
    }
  }

  const { delay, coop } = declaration;
  if (coop?.die === "static" || delay?.dice.includes("static")) throw refusal("staticKept", id);
  if (delay) {
    if (delay.dice.length < 1 || delay.dice.length > MOST_DELAYED) throw refusal("delayCount", id);
    if (delay.dice.some((face) => countOf(delay.dice, face) > countOf<Die>(turn.rolled, face)))
      throw refusal("delayFresh", id);
  }
  if (coop) {
    const own = countOf(hand, coop.die) - countOf(turn.gifts, coop.die);
    if (own <= countOf(delay?.dice ?? [], coop.die)) throw refusal("coopGift", id);
  }
}

function checkAttackDice({ id }: Contender, { attack, damage, range }: Attack, weapon: Weapon): void {
  if (mustHit(weapon)) {
    if (!attack.length) throw refusal("needsAttackDie", id);
  } else if (attack.length) throw refusal("noAttackDice", id, { weapon: weapon.name ?? weapon.id });
  if (range === undefined && !weapon.rolled) {
    if (!damage?.length) throw refusal("needsDamageDie", id);
  } else if (damage?.length) throw refusal("noDamageDice", id);
}

function checkDelayedAction(fighter: Contender, declaration: Declaration): void {
  const action = fighter.carried.delayed?.action;
  if (!action || !heldDice(fighter, declaration).length) return;
  const honoured =
    action === "attack" ? declaration.attacks?.some(({ attack }) => attack.length) : declaration[action]?.length;
  if (!honoured) throw refusal("delayedAction", fighter.id, { action });
}

/** The rules on where dice lie, which bind a revision too. */
export function checkDice(fighter: Contender, declaration: Declaration, arms: readonly Weapon[]): void {
  checkDiceHeld(fighter, declaration);
  for (const [index, weapon] of arms.entries()) {
    const attack = declaration.attacks?.[index];
    if (attack) checkAttackDice(fighter, attack, weapon);
  }
  const covered = declaration.cover !== undefined;
  if (covered !== !!declaration.soak?.length) throw refusal(covered ? "needsSoak" : "needsCover", fighter.id);
  checkDelayedAction(fighter, declaration);
}

export function mayReceiveGift(giver: Contender, ally: Contender): boolean {
  return ally.id !== giver.id && ally.stats.side === giver.stats.side && !!ally.turn.roll && canAct(ally);
}

/** The rules on whom and what a declaration names. Gives the weapon of each attack. */
export function checkChoices(fight: Fight, fighter: Contender, declaration: Declaration): Weapon[] {
  const { id, stats } = fighter;
  const { attacks = [], coop, regain, reload } = declaration;
  for (const attack of attacks) {
    const target = findFighter(fight, attack.target);
    if (!target) throw refusal("noTarget", id);
    if (target.id === id) throw refusal("selfTarget", id);
    if (target.stats.out) throw refusal("targetOut", id);
    if (attack.aim !== undefined && !weakPoint(target.stats, attack.aim)) throw refusal("noWeakPoint", id);
  }
  if (coop) {
    const ally = findFighter(fight, coop.to);
    if (!ally || !mayReceiveGift(fighter, ally)) throw refusal("coopAlly", id);
  }
  if (regain !== undefined && rageDebt(fighter) === 0) throw refusal("regainDebt", id);
  const owed = (weapon: string): number => stats.weapons?.find((held) => held.id === weapon)?.unloaded ?? 0;
  if (reload?.some((weapon) => countOf(reload, weapon) > owed(weapon))) throw refusal("nothingToReload", id);

  const arms = armAttacks(stats, declaration);
  const dice = deedCost(declaration, arms);
  if (dice > (declaration.do?.length ?? 0)) throw refusal("needsDeeds", id, { dice });
  return arms;
}
