import type { RulesError } from "../errors.ts";
import type { Id, Weapon } from "../fighter.ts";
import { weakPoint } from "../harm/seals.ts";
import { faceIndex, handCounts, handOf, heldDice, placedDice } from "./hand.ts";
import { rageDebt } from "./rage.ts";
import type { Attack, Declaration, Die } from "./record.ts";
import { refusal } from "./refusals.ts";
import { canAct, findFighter, type Contender, type Fight } from "./state.ts";
import { armAttacks, countOf, deedCost, mustHit } from "./weapons.ts";

export const MOST_DELAYED = 2;

/** Takes dice off a count by face, with the static die at 0. False if there are too few. */
function spend(left: number[], dice: readonly Die[]): boolean {
  for (let place = 0; place < dice.length; place++) {
    const face = faceIndex(dice[place]);
    const held = left[face];
    if (!held) return false;
    left[face] = held - 1;
  }
  return true;
}

function overspending(fighter: Contender, declaration: Declaration): RulesError {
  const placed = placedDice(declaration);
  const hand: Die[] = handOf(fighter, declaration);
  const face = placed.find((die) => die !== "static" && countOf(placed, die) > countOf(hand, die));
  if (face === undefined) return refusal(fighter.stats.staticDie ? "staticTwice" : "noStaticDie", fighter.id);
  return refusal("dieNotHeld", fighter.id, { face, held: countOf(hand, face), placed: countOf(placed, face) });
}

function checkDiceHeld(fighter: Contender, declaration: Declaration): void {
  const { id, turn } = fighter;
  if (!spend(handCounts(fighter, declaration), placedDice(declaration))) throw overspending(fighter, declaration);
  const { delay, coop } = declaration;
  if (coop?.die === "static" || delay?.dice.includes("static")) throw refusal("staticKept", id);
  if (delay) {
    if (delay.dice.length < 1 || delay.dice.length > MOST_DELAYED) throw refusal("delayCount", id);
    if (delay.dice.some((face) => countOf(delay.dice, face) > countOf<Die>(turn.rolled, face)))
      throw refusal("delayFresh", id);
  }
  if (coop) {
    const own = countOf<Die>(turn.rolled, coop.die) + countOf<Die>(heldDice(fighter, declaration), coop.die);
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
  declaration.attacks?.forEach((attack, index) => {
    const weapon = arms[index];
    if (weapon) checkAttackDice(fighter, attack, weapon);
  });
  const covered = declaration.cover !== undefined;
  if (covered !== !!declaration.soak?.length) throw refusal(covered ? "needsSoak" : "needsCover", fighter.id);
  checkDelayedAction(fighter, declaration);
}

export function mayReceiveGift(giver: Contender, ally: Contender): boolean {
  return ally.id !== giver.id && ally.stats.side === giver.stats.side && ally.turn.roll !== null && canAct(ally);
}

function checkTarget(fight: Fight, by: Id, attack: Attack): void {
  const target = findFighter(fight, attack.target);
  if (!target) throw refusal("noTarget", by);
  if (target.id === by) throw refusal("selfTarget", by);
  if (target.stats.out) throw refusal("targetOut", by);
  if (attack.aim !== undefined && !weakPoint(target.stats, attack.aim)) throw refusal("noWeakPoint", by);
}

function checkReload({ id, stats }: Contender, reload: readonly Id[]): void {
  const owed = (weapon: Id): number => stats.weapons?.find((held) => held.id === weapon)?.unloaded ?? 0;
  if (reload.some((weapon) => countOf(reload, weapon) > owed(weapon))) throw refusal("nothingToReload", id);
}

/** The rules on whom and what a declaration names. Gives the weapon of each attack. */
export function checkChoices(fight: Fight, fighter: Contender, declaration: Declaration): Weapon[] {
  const { id, stats } = fighter;
  const { attacks, coop, regain, reload } = declaration;
  if (attacks) for (const attack of attacks) checkTarget(fight, id, attack);
  if (coop) {
    const ally = findFighter(fight, coop.to);
    if (!ally || !mayReceiveGift(fighter, ally)) throw refusal("coopAlly", id);
  }
  if (regain !== undefined && rageDebt(fighter) === 0) throw refusal("regainDebt", id);
  if (reload) checkReload(fighter, reload);

  const arms = armAttacks(stats, declaration);
  const dice = deedCost(declaration, arms);
  if (dice > (declaration.do?.length ?? 0)) throw refusal("needsDeeds", id, { dice });
  return arms;
}
