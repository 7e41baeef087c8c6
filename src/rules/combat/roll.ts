import { addsDie, checkPoolSize, keptFaces, startingDice, type PoolRoll } from "../dice/pool.ts";
import { sum } from "../dice/source.ts";
import { refusal } from "../refusals.ts";
import { rageDebt } from "./rage.ts";
import { canAct, fighterIn, type FighterState, type Fight } from "./state.ts";

export function poolSize({ stats }: FighterState): number {
  return Math.max(0, stats.combatDice);
}

/** Whether the fighter has yet to roll this round, and is able to. */
export function mayRoll(fighter: FighterState): boolean {
  return fighter.turn.roll === null && canAct(fighter) && fighter.stats.supernatural?.shp !== 0;
}

function hasEndurance({ stats }: FighterState): boolean {
  return !stats.supernatural && (stats.endurance ?? 0) > 0;
}

/** The Rage dice that the limit on debt leaves room for. */
export function rageRoom({ options }: Fight, fighter: FighterState): number {
  return (options.rageLimit ?? Infinity) - rageDebt(fighter);
}

export function mayRage(fight: Fight, fighter: FighterState): boolean {
  const { roll, rageDice } = fighter.turn;
  const hasRoom = !!roll && rageDice < fight.options.rageDice && rageRoom(fight, fighter) > 0;
  return fight.phase === "roll" && hasRoom && canAct(fighter) && hasEndurance(fighter);
}

export function takePool(fighter: FighterState, faces: number[]): void {
  if (fighter.turn.roll) throw refusal("alreadyRolled", fighter.id);
  if (!mayRoll(fighter)) throw refusal("cannotRoll", fighter.id);
  const dice = poolSize(fighter);
  checkPoolSize(dice);
  const rolled = startingDice(faces);
  if (rolled !== dice || (dice === 0 && faces.some(addsDie))) throw refusal("poolCount", fighter.id, { dice, rolled });
  const kept = keptFaces(faces);
  Object.assign(fighter.turn, { roll: { faces }, rolled: kept, initiative: sum(kept) });
}

export function takeRage(fight: Fight, fighter: FighterState, faces: number[]): void {
  const { id, turn } = fighter;
  if (!turn.roll) throw refusal("rageUnrolled", id);
  if (!hasEndurance(fighter)) throw refusal("rageEndurance", id);
  const dice = startingDice(faces);
  const most = fight.options.rageDice;
  if (dice === 0 || turn.rageDice + dice > most) throw refusal("rageCount", id, { most });
  if (dice > rageRoom(fight, fighter)) throw refusal("rageLimit", id, { most: fight.options.rageLimit ?? 0 });
  turn.rageDice += dice;
  turn.roll = { faces: turn.roll.faces, rage: [...(turn.roll.rage ?? []), ...faces] };
  turn.rolled = turn.rolled.concat(keptFaces(faces));
  turn.initiative = sum(turn.rolled);
}

export function removeFromOrder(fight: Fight, { id }: FighterState): void {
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
export function takeLatePool(fight: Fight, fighter: FighterState, { faces, rage }: PoolRoll): void {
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
