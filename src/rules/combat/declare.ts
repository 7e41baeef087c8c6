import type { Id, Weapon } from "../fighter.ts";
import { checkChoices, checkDice } from "./placement.ts";
import type { Declaration } from "./record.ts";
import { refusal } from "./refusals.ts";
import { canAct, fighterIn, type Contender, type Fight } from "./state.ts";

/** The next to declare, leaving aside any revision. Null when all have. */
export function nextDeclarer(fight: Fight): Id | null {
  return fight.phase === "declare" ? (fight.order[fight.next] ?? null) : null;
}

/** Whom the table waits for: an ally who may revise, or else the next to declare. */
export function awaited(fight: Fight): Id | null {
  return fight.revising ?? nextDeclarer(fight);
}

/** Passes over those who have fallen, or been caught unaware, since they rolled. */
export function skipIdle(fight: Fight): void {
  const isIdle = (id: Id | null): boolean => id !== null && !canAct(fighterIn(fight, id));
  if (isIdle(fight.revising)) fight.revising = null;
  while (isIdle(nextDeclarer(fight))) fight.next++;
}

/** All of a declaration that a revision must leave alone, in a form that can be compared. */
function fixedPart({ carried }: Contender, declaration: Declaration): string {
  const { attacks = [], delay, move, do: deeds, coop, regain, release, wield, reload } = declaration;
  const sorted = (items: readonly (string | number)[] = []): string[] => items.map(String).toSorted();
  return JSON.stringify([
    attacks.map(({ target, range, weapon, aim }) => [target, range, weapon, aim]),
    [delay?.action, sorted(delay?.dice), sorted(move), sorted(deeds), coop?.to, coop?.die, regain],
    [!!carried.delayed && !!release, wield && sorted(wield), sorted(reload)],
  ]);
}

/**
 * Refuses a declaration that breaks a rule, whoever's turn it is; one by a fighter who has declared is a revision.
 * Gives the weapon of each attack.
 */
export function checkDeclaration(fight: Fight, fighter: Contender, declaration: Declaration): Weapon[] {
  const { roll, declaration: earlier } = fighter.turn;
  if (!roll || !canAct(fighter)) throw refusal("notRolled", fighter.id);
  if (earlier && fixedPart(fighter, earlier) !== fixedPart(fighter, declaration)) throw refusal("revision", fighter.id);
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
  turn.arms = checkDeclaration(fight, fighter, declaration);
  turn.declaration = declaration;
  fight.revising = null;
  if (isRevision) return;

  const { coop } = declaration;
  if (coop && coop.die !== "static") {
    const ally = fighterIn(fight, coop.to);
    ally.turn.gifts.push(coop.die);
    if (ally.turn.declaration) fight.revising = ally.id;
  }
  fight.next++;
  skipIdle(fight);
}
