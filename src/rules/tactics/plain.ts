import type { Attack, Declaration } from "../combat/record.ts";
import { vitality, type Contender } from "../combat/state.ts";
import { defenseOf } from "../combat/strike.ts";
import type { FightView } from "../combat/view.ts";
import { isReady, mostAttacks, wieldedWeapons } from "../combat/weapons.ts";
import type { Weapon } from "../fighter.ts";
import { attackOn, declarationBy, draft, placeSurplus } from "./draft.ts";
import { lowest, Purse, without, type Pile } from "./purse.ts";
import { isEnemy, movesToClose, preferredTarget, type Situation } from "./situation.ts";
import { DRAFTS } from "./temper.ts";

function isMelee(weapon: Weapon): boolean {
  return !weapon.ranged && !weapon.rolled && isReady(weapon);
}

/** The enemy with the least Health or SHP left, the first on a tie, among those fewest moves away. */
function weakest(view: FightView, fighter: Contender, situation: Situation): Contender | undefined {
  let found: Contender | undefined;
  let fewest = Infinity;
  let least = Infinity;
  for (const enemy of view.fighters) {
    if (!isEnemy(fighter, enemy)) continue;
    const left = vitality(enemy.stats);
    if (fewest === 0 && left >= least) continue;
    const moves = movesToClose(fighter, situation.distanceTo(enemy.id));
    if (moves > fewest || (moves === fewest && left >= least)) continue;
    found = enemy;
    fewest = moves;
    least = left;
  }
  return found;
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

  const purse = new Purse(fighter, view.options.setCap, null);
  const target = preferredTarget(view, fighter, situation) ?? weakest(view, fighter, situation);
  const moves = target ? movesToClose(fighter, situation.distanceTo(target.id)) : Infinity;
  const walk = moves < Infinity ? lowest(purse.all, moves) : 0;
  const dice = without(purse.all, walk);
  const attack = target && moves < Infinity && bestSplit(view, fighter, weapon, target, purse, dice);
  const declaration = declarationBy(id);
  if (attack) declaration.attacks = [attack];
  else if (dice) declaration.defend = purse.named(dice);
  if (walk) declaration.move = purse.named(walk);
  return placeSurplus(declaration, purse);
}
