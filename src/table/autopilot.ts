import { awaited } from "../rules/combat/declare.ts";
import { mayRage } from "../rules/combat/roll.ts";
import { canAct, fighterIn } from "../rules/combat/state.ts";
import type { Id } from "../rules/model/values.ts";
import { wantsRage } from "../rules/tactics/index.ts";
import { declareFor, honourCommitment, standInChoice, unattendedChoice } from "./declaring.ts";
import { sideView, tacticOf } from "./drafts.ts";
import type { Table } from "./lookup.ts";
import { isGmRun } from "./roster.ts";
import type { Transaction } from "./transaction.ts";
import { rollPools, rollRage } from "./writer/pools.ts";
import { failHopelessSaves } from "./writer/saves.ts";

/** Whether a fighter has yet to say if it takes a Rage die. */
export function isWeighingRage({ book, fight }: Pick<Table, "book" | "fight">, id: Id): boolean {
  return mayRage(fight, fighterIn(fight, id)) && !book.seats[id]?.kept;
}

function playsItself({ book, combat }: Transaction, id: Id): boolean {
  return book.autoplay && isGmRun(combat, id) && !book.seats[id]?.held;
}

async function runRollPhase(transaction: Transaction): Promise<void> {
  const ids = transaction.fight.fighters.map(({ id }) => id);
  await rollPools(transaction, ids);
  for (const id of ids.filter((fighter) => playsItself(transaction, fighter))) {
    while (isWeighingRage(transaction, id)) {
      const fighter = fighterIn(transaction.fight, id);
      if (wantsRage(sideView(transaction, fighter), fighter, tacticOf(fighter))) await rollRage(transaction, id);
      else transaction.seat(id).kept = true;
    }
  }
  // If nobody has rolled, the GM may still be setting up the fight, so the round waits.
  const anyDice = transaction.fight.fighters.some(({ turn }) => turn.roll);
  if (anyDice && !ids.some((id) => isWeighingRage(transaction, id)))
    await transaction.edit({ ...transaction.ledger, stage: "declare" });
}

/** House ruling: a fighter skipped as out or unaware who can now act declares late, with the same dice. */
async function readmit(transaction: Transaction): Promise<void> {
  const { fighters, order, next } = transaction.fight;
  const toCome = new Set(order.slice(next));
  for (const fighter of fighters) {
    const { roll, declaration } = fighter.turn;
    if (!roll || declaration || !canAct(fighter) || toCome.has(fighter.id)) continue;
    // This fails if it no longer has the Combat Dice or the Endurance for that roll. The GM can then reroll it.
    await transaction.attempt(() => transaction.addEvent({ type: "override", fighter: fighter.id, roll }));
  }
}

/** Declares for the awaited fighter if nobody needs to be asked. */
async function takeTurn(transaction: Transaction, id: Id): Promise<boolean> {
  const fighter = fighterIn(transaction.fight, id);
  const { commitment, standIn } = transaction.book.seats[id] ?? {};
  if (commitment && !fighter.turn.declaration) return honourCommitment(transaction, id, commitment);
  if (standIn) await declareFor(transaction, fighter, () => standInChoice(transaction, fighter, standIn), false);
  else if (playsItself(transaction, id))
    await declareFor(transaction, fighter, () => unattendedChoice(transaction, fighter), false);
  else return false;
  return true;
}

/** Advances the fight as far as it can without anyone's input. It never resolves: only the GM does that. */
export async function runAutopilot(transaction: Transaction): Promise<void> {
  if (!transaction.book.begun) return;
  if (transaction.ledger.stage === "roll") await runRollPhase(transaction);
  if (transaction.ledger.stage === "resolved") await failHopelessSaves(transaction);
  if (transaction.ledger.stage === "declare") await readmit(transaction);
  for (let id = awaited(transaction.fight); id !== null; id = awaited(transaction.fight)) {
    if (!(await takeTurn(transaction, id))) return;
  }
}
