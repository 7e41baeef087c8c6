import type { Attack, Declaration } from "../combat/record.ts";
import { vitality, type Contender } from "../combat/state.ts";
import { defenseOf } from "../combat/strike.ts";
import type { FightView } from "../combat/view.ts";
import { isReady, mostAttacks, wieldedWeapons } from "../combat/weapons.ts";
import type { Weapon } from "../fighter.ts";
import { attackOn, declarationBy, draft, placeSurplus } from "./draft.ts";
import { lowest, NO_DICE, purseOf, without, type Pile, type Purse } from "./purse.ts";
import { IN_MELEE, isEnemy, movesToClose, preferredTarget, type Situation } from "./situation.ts";
import { DRAFTS } from "./temper.ts";

function isMelee(weapon: Weapon): boolean {
  return !weapon.ranged && !weapon.rolled && isReady(weapon);
}

/** The enemy with the least Health or SHP left; the first on a tie. */
function weakest(fighters: readonly Contender[], fighter: Contender): Contender | undefined {
  let found: Contender | undefined;
  let least = 0;
  for (let place = 0; place < fighters.length; place++) {
    const enemy = fighters[place];
    if (enemy === undefined || !isEnemy(fighter, enemy)) continue;
    const left = vitality(enemy.stats);
    if (found !== undefined && left >= least) continue;
    found = enemy;
    least = left;
  }
  return found;
}

/** The enemies that are fewest moves away. */
function nearest({ fighters }: FightView, fighter: Contender, situation: Situation): Contender[] {
  const movesTo = ({ id }: Contender): number => movesToClose(fighter, situation.distanceTo(id));
  const enemies = fighters.filter((other) => isEnemy(fighter, other));
  const fewest = Math.min(...enemies.map(movesTo));
  return enemies.filter((enemy) => movesTo(enemy) === fewest);
}

/** The split that hits and deals the most damage, if any split hits. */
function bestSplit(
  view: FightView,
  { stats }: Contender,
  weapon: Weapon,
  target: Contender,
  purse: Purse,
  dice: Pile,
): Attack | null {
  const need = defenseOf(target, view.options.setCap, weapon) + 1 - stats.baseAttack - (weapon.attackBonus ?? 0);
  const hit = purse.cheapest(dice, need);
  if (!hit || hit === dice || !mostAttacks(stats)) return null;
  return attackOn(target.id, weapon, purse.named(hit), purse.named(without(dice, hit)));
}

/**
 * The yardstick: one melee attack on the weakest enemy, with the split that hits and deals the most; failing that, all
 * on Defend. House ruling: with no enemy in reach it first spends its cheapest dice to get there.
 */
export function plain(view: FightView, fighter: Contender, situation: Situation): Declaration {
  const { id, stats, turn, carried } = fighter;
  const weapon = wieldedWeapons(stats).find(isMelee);
  // What the yardstick never brings on itself: a revision, delayed dice, or no melee weapon in hand.
  if (weapon === undefined || turn.declaration !== null || carried.delayed !== undefined)
    return draft({ view, fighter, situation, temper: DRAFTS.cheapest });

  const purse = purseOf(fighter, view.options.setCap, null);
  const field = situation === IN_MELEE ? view.fighters : nearest(view, fighter, situation);
  const target = preferredTarget(view, fighter, situation) ?? weakest(field, fighter);
  const moves = target ? movesToClose(fighter, situation.distanceTo(target.id)) : Infinity;
  const walk = moves > 0 && moves < Infinity ? lowest(purse.all, moves) : NO_DICE;
  const dice = without(purse.all, walk);
  const attack = target && moves < Infinity && bestSplit(view, fighter, weapon, target, purse, dice);
  const declaration = declarationBy(id);
  if (attack) declaration.attacks = [attack];
  else if (dice) declaration.defend = purse.named(dice);
  if (walk) declaration.move = purse.named(walk);
  return placeSurplus(declaration, purse);
}
