import type { Id, Weapon } from "../fighter.ts";
import { checkChoices, checkDice } from "./placement.ts";
import type { Attack, Declaration } from "./record.ts";
import { refusal } from "./refusals.ts";
import { canAct, fighterIn, NONE, type Contender, type Fight } from "./state.ts";
import { countOf } from "./weapons.ts";

/** The next to declare, leaving aside any revision. Null when all have. */
export function nextDeclarer(fight: Fight): Id | null {
  return fight.phase === "declare" ? (fight.order[fight.next] ?? null) : null;
}

/** Whom the table waits for: an ally who may revise, or else the next to declare. */
export function awaited(fight: Fight): Id | null {
  return fight.revising ?? nextDeclarer(fight);
}

function isIdle(fight: Fight, id: Id | null): boolean {
  return id !== null && !canAct(fighterIn(fight, id));
}

/** Passes over those who have fallen, or been caught unaware, since they rolled. */
export function skipIdle(fight: Fight): void {
  if (isIdle(fight, fight.revising)) fight.revising = null;
  while (isIdle(fight, nextDeclarer(fight))) fight.next++;
}

function sameItems<T>(a: readonly T[] = NONE, b: readonly T[] = NONE): boolean {
  return a === b || (a.length === b.length && a.every((item) => countOf(a, item) === countOf(b, item)));
}

function sameAttacks(a: readonly Attack[] = NONE, b: readonly Attack[] = NONE): boolean {
  const isKept = ({ target, range, weapon, aim }: Attack, index: number): boolean => {
    const other = b[index];
    return other?.target === target && other.range === range && other.weapon === weapon && other.aim === aim;
  };
  return a.length === b.length && a.every(isKept);
}

/** Whether two declarations agree in all that a revision must leave alone. */
function sameFixedPart({ carried }: Contender, a: Declaration, b: Declaration): boolean {
  const sameDelay = a.delay?.action === b.delay?.action && sameItems(a.delay?.dice, b.delay?.dice);
  const sameRelease = !carried.delayed || !a.release === !b.release;
  const sameGift = a.coop?.to === b.coop?.to && a.coop?.die === b.coop?.die;
  const sameDrops = sameItems(a.move, b.move) && sameItems(a.do, b.do) && a.regain === b.regain;
  const sameDeeds = !a.wield === !b.wield && sameItems(a.wield, b.wield) && sameItems(a.reload, b.reload);
  return sameAttacks(a.attacks, b.attacks) && sameDelay && sameRelease && sameGift && sameDrops && sameDeeds;
}

/**
 * Refuses a declaration that breaks a rule, whoever's turn it is; one by a fighter who has declared is a revision.
 * Gives the weapon of each attack.
 */
export function checkDeclaration(fight: Fight, fighter: Contender, declaration: Declaration): readonly Weapon[] {
  const { roll, declaration: earlier } = fighter.turn;
  if (!roll || !canAct(fighter)) throw refusal("notRolled", fighter.id);
  if (earlier && !sameFixedPart(fighter, earlier, declaration)) throw refusal("revision", fighter.id);
  const arms = earlier ? fighter.turn.arms : checkChoices(fight, fighter, declaration);
  checkDice(fighter, declaration, arms);
  return arms;
}

export function declare(fight: Fight, declaration: Declaration): void {
  const fighter = fighterIn(fight, declaration.by);
  const { id, turn } = fighter;
  const isRevision = fight.revising === id;
  if (!isRevision && turn.declaration) throw refusal("declaredTwice", id);
  const next = nextDeclarer(fight);
  if (!isRevision && next !== id) {
    if (next === null || !fight.order.includes(id)) throw refusal("notRolled", id);
    throw refusal("outOfTurn", id, { awaited: fighterIn(fight, next).stats.name ?? next });
  }
  commit(fight, fighter, declaration, checkDeclaration(fight, fighter, declaration));
  skipIdle(fight);
}

/** Enters the declaration of the fighter who is awaited, once it is known to be legal. */
export function commit(fight: Fight, { turn }: Contender, declaration: Declaration, arms: readonly Weapon[]): void {
  const isRevision = turn.declaration !== null;
  turn.arms = arms;
  turn.declaration = declaration;
  fight.revising = null;
  if (isRevision) return;

  const { coop } = declaration;
  if (coop !== undefined && coop.die !== "static") {
    const ally = fighterIn(fight, coop.to);
    ally.turn.gifts = [...ally.turn.gifts, coop.die];
    if (ally.turn.declaration) fight.revising = ally.id;
  }
  fight.next++;
}
