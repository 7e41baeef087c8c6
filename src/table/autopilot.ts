import { awaited } from "../rules/combat/declare.ts";
import { mayRage } from "../rules/combat/roll.ts";
import { canAct, fighterIn } from "../rules/combat/state.ts";
import type { Id } from "../rules/fighter.ts";
import { wantsRage } from "../rules/tactics/index.ts";
import { declareFor, honourCommitment, standInChoice, unattendedChoice } from "./declaring.ts";
import { sideView, tacticOf } from "./drafts.ts";
import type { Table } from "./lookup.ts";
import { rollPools, rollRage } from "./writer/pools.ts";
import { failHopelessSaves } from "./writer/saves.ts";
import { isGmRun } from "./roster.ts";
import type { Session } from "./session.ts";

/** Whether a fighter has yet to say if it takes a Rage die. */
export function isWeighingRage({ book, fight }: Pick<Table, "book" | "fight">, id: Id): boolean {
  return mayRage(fight, fighterIn(fight, id)) && !book.seats[id]?.kept;
}

function playsItself({ book, combat }: Session, id: Id): boolean {
  return book.autoplay && isGmRun(combat, id) && !book.seats[id]?.held;
}

async function runRollPhase(session: Session): Promise<void> {
  const ids = session.fight.fighters.map(({ id }) => id);
  await rollPools(session, ids);
  for (const id of ids.filter((fighter) => playsItself(session, fighter))) {
    while (isWeighingRage(session, id)) {
      const fighter = fighterIn(session.fight, id);
      if (wantsRage(sideView(session, fighter), fighter, tacticOf(fighter))) await rollRage(session, id);
      else session.seat(id).kept = true;
    }
  }
  // With no dice on the table the GM may still be setting it, so the round waits.
  const anyDice = session.fight.fighters.some(({ turn }) => turn.roll);
  if (anyDice && !ids.some((id) => isWeighingRage(session, id)))
    await session.edit({ ...session.ledger, stage: "declare" });
}

/** House ruling: one who was passed over as out or unaware, and is so no longer, declares late with the same dice. */
async function readmit(session: Session): Promise<void> {
  const { fighters, order, next } = session.fight;
  const toCome = new Set(order.slice(next));
  for (const fighter of fighters) {
    const { roll, declaration } = fighter.turn;
    if (!roll || declaration || !canAct(fighter) || toCome.has(fighter.id)) continue;
    // It may have lost the Combat Dice or the Endurance for that roll. The GM can then roll it again.
    await session.attempt(() => session.happen({ type: "override", fighter: fighter.id, roll }));
  }
}

/** Declares for the awaited fighter if nobody needs to be asked. */
async function takeTurn(session: Session, id: Id): Promise<boolean> {
  const fighter = fighterIn(session.fight, id);
  const { commitment, standIn } = session.book.seats[id] ?? {};
  if (commitment && !fighter.turn.declaration) return honourCommitment(session, id, commitment);
  if (standIn) await declareFor(session, fighter, () => standInChoice(session, fighter, standIn), false);
  else if (playsItself(session, id))
    await declareFor(session, fighter, () => unattendedChoice(session, fighter), false);
  else return false;
  return true;
}

/** Takes the fight as far as it can go without anybody's word. It never resolves: that is the GM's click. */
export async function runAutopilot(session: Session): Promise<void> {
  if (!session.book.begun) return;
  if (session.ledger.stage === "roll") await runRollPhase(session);
  if (session.ledger.stage === "resolved") await failHopelessSaves(session);
  if (session.ledger.stage === "declare") await readmit(session);
  for (let id = awaited(session.fight); id !== null; id = awaited(session.fight)) {
    if (!(await takeTurn(session, id))) return;
  }
}
