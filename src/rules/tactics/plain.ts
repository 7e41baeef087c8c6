import type { Declaration } from "../combat/record.ts";
import { vitality, type Contender } from "../combat/state.ts";
import { defenseOf } from "../combat/strike.ts";
import type { FightView } from "../combat/view.ts";
import { isReady, mostAttacks, PLAIN_WEAPON, wieldedWeapons } from "../combat/weapons.ts";
import type { Weapon } from "../fighter.ts";
import { draft } from "./draft.ts";
import { cheapest, fundsOf, toDice, without } from "./purse.ts";
import { movesToClose, possibleTargets, type Situation } from "./situation.ts";
import { DRAFTS } from "./temper.ts";

function isMelee(weapon: Weapon): boolean {
  return !weapon.ranged && !weapon.rolled && isReady(weapon);
}

/** The enemy with the least Health or SHP left, the first on a tie, among those fewest moves away. */
function weakest(view: FightView, fighter: Contender, situation: Situation): Contender | undefined {
  let found: Contender | undefined;
  let fewest = Infinity;
  let least = Infinity;
  for (const enemy of possibleTargets(view.fighters, fighter, situation)) {
    const left = vitality(enemy.stats);
    if (fewest === 0 && left >= least) continue;
    const moves = movesToClose(fighter, situation.distanceTo(enemy.id));
    if (moves > fewest || moves === Infinity || (moves === fewest && left >= least)) continue;
    found = enemy;
    fewest = moves;
    least = left;
  }
  return found;
}

/**
 * The yardstick: one melee attack on the weakest enemy, with the split that hits and deals the most; failing that, all
 * on Defend. House ruling: with no enemy in reach it first spends its cheapest dice to get there.
 */
export function plain(view: FightView, fighter: Contender, situation: Situation): Declaration {
  const { id, stats, turn, carried } = fighter;
  const weapon = wieldedWeapons(stats).find(isMelee);
  // What the yardstick never brings on itself: a revision, delayed dice, or no melee weapon in hand.
  if (!weapon || turn.declaration || carried.delayed)
    return draft({ view, fighter, situation, temper: DRAFTS.cheapest });

  const { setCap } = view.options;
  const funds = fundsOf(fighter, setCap, null);
  const target = weakest(view, fighter, situation);
  const moves = target ? movesToClose(fighter, situation.distanceTo(target.id)) : 0;
  const dice = moves ? funds.dice.slice(moves) : funds.dice;
  let declaration: Declaration | undefined;
  if (target && mostAttacks(stats) > 0) {
    const need = defenseOf(target, setCap, weapon) + 1 - stats.baseAttack - (weapon.attackBonus ?? 0);
    const attack = cheapest(dice, funds.worth, need);
    if (attack && attack.length < dice.length) {
      const blow = { target: target.id, attack: toDice(attack), damage: toDice(without(dice, attack)) };
      declaration = { by: id, attacks: [weapon === PLAIN_WEAPON ? blow : { ...blow, weapon: weapon.id }] };
    }
  }
  declaration ??= dice.length ? { by: id, defend: toDice(dice) } : { by: id };
  if (moves && funds.dice.length) declaration.move = toDice(funds.dice.slice(0, moves));
  return declaration;
}
