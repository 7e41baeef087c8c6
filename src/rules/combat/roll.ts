import { addsDie, checkPoolSize, keptFaces, startingDice, type PoolRoll } from "../dice/pool.ts";
import { sum } from "../dice/source.ts";
import { TIE_BREAK, type Dice } from "./dice.ts";
import { refusal } from "./refusals.ts";
import { canAct, fighterIn, type Contender, type Fight } from "./state.ts";

const D20 = [20];

export function poolSize({ stats }: Contender): number {
  return Math.max(0, stats.combatDice);
}

/** Whether it is still owed a pool this round. */
export function mayRoll(fighter: Contender): boolean {
  return fighter.turn.roll === null && canAct(fighter) && fighter.stats.supernatural?.shp !== 0;
}

function hasEndurance({ stats }: Contender): boolean {
  return !stats.supernatural && (stats.endurance ?? 0) > 0;
}

export function mayRage(fight: Fight, fighter: Contender): boolean {
  const { roll, rageDice } = fighter.turn;
  const hasRoom = !!roll && rageDice < fight.options.rageDice;
  return fight.phase === "roll" && hasRoom && canAct(fighter) && hasEndurance(fighter);
}

/** Enters a pool that is known to be legal. */
export function enterPool({ turn }: Contender, faces: number[]): void {
  turn.roll = { faces };
  turn.rolled = keptFaces(faces);
  turn.initiative = sum(turn.rolled);
}

export function takePool(fighter: Contender, faces: number[]): void {
  if (fighter.turn.roll) throw refusal("alreadyRolled", fighter.id);
  if (!mayRoll(fighter)) throw refusal("cannotRoll", fighter.id);
  const dice = poolSize(fighter);
  checkPoolSize(dice);
  const rolled = startingDice(faces);
  if (rolled !== dice || (dice === 0 && faces.some(addsDie))) throw refusal("poolCount", fighter.id, { dice, rolled });
  enterPool(fighter, faces);
}

export function takeRage(fight: Fight, fighter: Contender, faces: number[]): void {
  const { id, turn } = fighter;
  if (!turn.roll) throw refusal("rageUnrolled", id);
  if (!hasEndurance(fighter)) throw refusal("rageEndurance", id);
  const dice = startingDice(faces);
  const most = fight.options.rageDice;
  if (dice === 0 || turn.rageDice + dice > most) throw refusal("rageCount", id, { most });
  turn.rageDice += dice;
  turn.roll = { faces: turn.roll.faces, rage: [...(turn.roll.rage ?? []), ...faces] };
  turn.rolled = turn.rolled.concat(keptFaces(faces));
  turn.initiative = sum(turn.rolled);
}

/** Initiative, or at a `depth` above 0 that d20 of a tie. */
function speedOf(fighter: Contender | undefined, depth: number): number {
  return (depth ? fighter?.turn.tieBreaks[depth - 1] : fighter?.turn.initiative) ?? 0;
}

/** An insertion sort: for a handful of fighters it costs a fraction of the built-in one. */
function sortBySpeed(fighters: Contender[], from: number, to: number, depth: number): void {
  for (let next = from + 1; next < to; next++) {
    const fighter = fighters[next];
    if (fighter === undefined) continue;
    const speed = speedOf(fighter, depth);
    let place = next;
    for (; place > from && speedOf(fighters[place - 1], depth) > speed; place--) {
      fighters[place] = fighters[place - 1] ?? fighter;
    }
    fighters[place] = fighter;
  }
}

/** Sorts a stretch of the list slowest first, in place; each run that is still level rolls d20s and is sorted again. */
function rank(fighters: Contender[], from: number, to: number, depth: number, dice: Dice): void {
  sortBySpeed(fighters, from, to, depth);
  for (let start = from, end = from + 1; start < to; start = end++) {
    while (end < to && speedOf(fighters[end], depth) === speedOf(fighters[start], depth)) end++;
    if (end - start < 2) continue;
    for (let place = start; place < end; place++) {
      const fighter = fighters[place];
      if (fighter === undefined) continue;
      const d20 = dice(fighter.id, TIE_BREAK, D20, depth);
      fighter.turn.tieBreaks = depth ? [...fighter.turn.tieBreaks, ...d20] : d20;
    }
    rank(fighters, start, end, depth + 1, dice);
  }
}

/** Ends the Roll phase. Gives the fighters that `order` now names. */
export function fixOrder(fight: Fight, dice: Dice): Contender[] {
  const rollers = fight.fighters.filter((fighter) => fighter.turn.roll !== null && canAct(fighter));
  rank(rollers, 0, rollers.length, 0, dice);
  // Not `map`: once optimised, it makes another kind of array, and every reader is slowed by meeting both.
  fight.order = [];
  for (const { id } of rollers) fight.order.push(id);
  fight.next = 0;
  fight.phase = "declare";
  return rollers;
}

export function removeFromOrder(fight: Fight, { id }: Contender): void {
  const place = fight.order.indexOf(id);
  if (place < 0) return;
  fight.order.splice(place, 1);
  if (place < fight.next) fight.next--;
  if (fight.revising === id) fight.revising = null;
}

/**
 * House ruling: a pool rolled after the order is fixed takes its place by initiative among those yet to declare, but
 * never before the one whose turn it is. Nobody else's dice or declaration changes.
 */
export function takeLatePool(fight: Fight, fighter: Contender, { faces, rage }: PoolRoll): void {
  if (fighter.turn.declaration?.coop) throw refusal("rerollGift", fighter.id);
  const hadTheTurn = fight.order[fight.next] === fighter.id;
  removeFromOrder(fight, fighter);
  Object.assign(fighter.turn, { roll: null, rolled: [], tieBreaks: [], declaration: null, arms: [], rageDice: 0 });
  takePool(fighter, faces);
  if (rage?.length) takeRage(fight, fighter, rage);
  const earliest = fight.next + (hadTheTurn ? 0 : 1);
  const place = fight.order.findIndex(
    (id, index) => index >= earliest && fighterIn(fight, id).turn.initiative >= fighter.turn.initiative,
  );
  fight.order.splice(place < 0 ? fight.order.length : place, 0, fighter.id);
}
