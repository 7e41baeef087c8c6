import { rollCombatDice, rollRageDie } from "../../dice/index.ts";
import { withoutPool, withPool, withRage } from "../../rules/combat/round-log.ts";
import { refusal } from "../../rules/refusals.ts";
import { mayRage, mayRoll, poolSize } from "../../rules/combat/roll.ts";
import { canAct, fighterIn, findFighter, type FighterState } from "../../rules/combat/state.ts";
import { addsDie, startingDice } from "../../rules/dice/pool.ts";
import { entry } from "../../rules/objects.ts";
import type { Id } from "../../rules/model/values.ts";
import { isGmRun } from "../roster.ts";
import type { Transaction } from "../transaction.ts";

/** Which owner a fighter's dice are shown for: the one whose character it is, or else one who is connected. */
function playerOf(combat: Combat, id: Id): User | undefined {
  const { actor, players = [] } = combat.combatants.get(id) ?? {};
  return players.find(({ character }) => character === actor) ?? players.find(({ active }) => active) ?? players[0];
}

/** Only players' dice are shown in 3D: a dozen monsters' would fill the screen, and might give a hidden one away. */
export function show({ combat, shown }: Transaction, { id, stats }: FighterState, roll: Roll): void {
  if (!stats.hidden && !isGmRun(combat, id)) shown.push({ roll, user: playerOf(combat, id) });
}

function sparePool({ book }: Transaction, { id }: FighterState): { faces: number[]; rage?: number[] } | undefined {
  return entry(book.spare[book.ledger.number]?.rolls, id);
}

/** A fighter's faces for this round: those it had before an undo, or else new ones. */
async function facesFor(transaction: Transaction, fighter: FighterState, again: boolean): Promise<number[]> {
  const spare = sparePool(transaction, fighter);
  if (spare && !again && startingDice(spare.faces) === poolSize(fighter)) return spare.faces;
  const roll = await rollCombatDice(poolSize(fighter));
  show(transaction, fighter, roll);
  return roll.pool.faces;
}

/** Rolls for those who have yet to roll. With `again`, it also rerolls those who have. */
export async function rollPools(transaction: Transaction, ids: readonly Id[], again = false): Promise<void> {
  if (transaction.ledger.stage === "resolved") throw refusal("wrongPhase");
  const rollers = ids.flatMap((id) => findFighter(transaction.fight, id) ?? []);
  let { ledger } = transaction;
  for (const fighter of rollers) {
    const { id, turn } = fighter;
    if (!mayRoll(fighter) && !(again && turn.roll && canAct(fighter))) continue;
    const faces = await facesFor(transaction, fighter, !!turn.roll);
    if (ledger.stage === "roll") ledger = withPool(withoutPool(ledger, id), id, { faces });
    else await transaction.addEvent({ type: "override", fighter: id, roll: { faces } });
    transaction.book.seats[id] = {};
  }
  if (ledger !== transaction.ledger && ledger.stage === "roll") await transaction.edit(ledger);
}

/** The faces of the Rage die at index `taken`, including the extra dice that its 6s added. */
function rageChain(faces: readonly number[], taken: number): number[] {
  return faces.filter((_, index) => faces.slice(0, index).filter((face) => !addsDie(face)).length === taken);
}

export async function rollRage(transaction: Transaction, id: Id): Promise<void> {
  const fighter = fighterIn(transaction.fight, id);
  const { roll: pool, rageDice } = fighter.turn;
  if (!pool || !mayRage(transaction.fight, fighter)) throw refusal("wrongPhase", id);
  let faces = rageChain(sparePool(transaction, fighter)?.rage ?? [], rageDice);
  if (!faces.length) {
    const roll = await rollRageDie();
    show(transaction, fighter, roll);
    faces = roll.pool.rage ?? [];
  }
  const { ledger } = transaction;
  await transaction.edit(withRage(ledger, fighter, { faces: pool.faces, rage: [...(pool.rage ?? []), ...faces] }));
}
