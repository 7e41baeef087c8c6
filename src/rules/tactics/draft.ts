import { placedDice } from "../combat/hand.ts";
import type { Attack, Declaration, Die } from "../combat/record.ts";
import { withoutBlanks, type Complete } from "../combat/stats.ts";
import { PLAIN_WEAPON } from "../combat/weapons.ts";
import type { Id, Weapon } from "../fighter.ts";
import { planRevision, planRound } from "./plan.ts";
import { lowest, type Purse } from "./purse.ts";
import type { Plan } from "./search.ts";
import type { Survey } from "./survey.ts";

/**
 * A declaration with no dice placed, but for the part of an `earlier` one that a revision keeps. It has every key, so
 * that all share one layout in memory, as fighters do.
 */
export function declarationBy(by: Id, earlier?: Declaration): Complete<Declaration> {
  return {
    by,
    attacks: undefined,
    defend: undefined,
    cover: undefined,
    soak: undefined,
    delay: earlier?.delay,
    release: earlier?.release,
    move: earlier?.move,
    do: earlier?.do,
    coop: earlier?.coop,
    regain: earlier?.regain,
    wield: earlier?.wield,
    reload: earlier?.reload,
  };
}

/** An attack with every key, for the same reason. */
export function attackOn(
  target: Id,
  weapon: Weapon,
  attack: Die[],
  damage?: Die[],
  range?: number,
  aim?: Id,
): Complete<Attack> {
  return { target, attack, damage, range, weapon: weapon === PLAIN_WEAPON ? undefined : weapon.id, aim };
}

/** A declaration without its blank keys and with lists of its own, fit to be stored or edited. */
export function tidied(declaration: Declaration): Declaration {
  return structuredClone(withoutBlanks({ ...declaration, attacks: declaration.attacks?.map(withoutBlanks) }));
}

/** Adds the surplus of a huge hand to its last melee blow, or else to Defend. */
export function placeSurplus(declaration: Declaration, { surplus }: Purse): Declaration {
  if (surplus === undefined) return declaration;
  const pile = declaration.attacks?.findLast(({ damage }) => damage)?.damage ?? (declaration.defend ??= []);
  pile.push(...surplus);
  return declaration;
}

function attacksOf({ swing: first, purse }: Plan): Attack[] {
  const attacks: Attack[] = [];
  for (let swing = first; swing; swing = swing.next) {
    const { quarry, range, weapon, aim } = swing.mark;
    const damage = swing.damage ? purse.named(swing.damage) : undefined;
    attacks.push(attackOn(quarry.target.id, weapon, purse.named(swing.attack), damage, range, aim));
  }
  return attacks;
}

function placeGuard(declaration: Declaration, { purse, defend, soak }: Plan): Declaration {
  if (defend) declaration.defend = purse.named(defend);
  if (!soak) return declaration;
  declaration.cover = purse.named(soak)[0];
  declaration.soak = purse.named(soak ^ lowest(soak));
  return declaration;
}

function declarationOf(by: string, plan: Plan): Declaration {
  const { purse, course, chores, delay, gift, regain } = plan;
  const declaration = declarationBy(by);
  const moves = lowest(chores, course.moves);
  if (plan.swing) declaration.attacks = attacksOf(plan);
  if (moves) declaration.move = purse.named(moves);
  if (course.deeds) declaration.do = purse.named(chores ^ moves);
  if (course.wield) declaration.wield = course.wield;
  if (course.reload) declaration.reload = course.reload;
  if (delay.dice) declaration.delay = { action: "attack", dice: purse.named(delay.dice) };
  if (gift.to !== null) declaration.coop = { to: gift.to, die: purse.face(gift.dice) };
  if (regain) declaration.regain = purse.named(regain)[0];
  return placeSurplus(placeGuard(declaration, plan), purse);
}

function revisionOf(earlier: Declaration, plan: Plan): Declaration {
  const revised = declarationBy(earlier.by, earlier);
  const moved = attacksOf(plan);
  if (earlier.attacks) {
    revised.attacks = [];
    for (const declared of earlier.attacks) {
      const { target, range, weapon, aim } = declared;
      const { attack, damage = declared.damage } = moved[revised.attacks.length] ?? declared;
      revised.attacks.push({ target, attack, damage, range, weapon, aim });
    }
  }
  return placeGuard(revised, plan);
}

/** The declaration that a temper makes; a revision, for a fighter who has declared. */
export function draft(survey: Survey): Declaration {
  const { id, turn } = survey.fighter;
  const earlier = turn.declaration;
  if (earlier) {
    const plan = planRevision(survey, earlier, placedDice(declarationBy(id, earlier)));
    return plan ? revisionOf(earlier, plan) : earlier;
  }
  const { plan, release } = planRound(survey);
  const declaration = plan ? declarationOf(id, plan) : declarationBy(id);
  if (release) declaration.release = true;
  return declaration;
}
