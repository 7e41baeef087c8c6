import { rollCombatDice, rollRageDie } from "../../dice/index.ts";
import { addsDie, startingDice } from "../../rules/dice/pool.ts";
import { withoutPool, withPool, withRage } from "../../rules/combat/ledger.ts";
import { entry } from "../../rules/combat/record.ts";
import { refusal } from "../../rules/combat/refusals.ts";
import { mayRage, mayRoll, poolSize } from "../../rules/combat/roll.ts";
import { canAct, fighterIn, findFighter, type Contender } from "../../rules/combat/state.ts";
import type { Id } from "../../rules/fighter.ts";
import { isGmRun } from "../roster.ts";
import type { Session } from "../session.ts";

/** Of a fighter's owners, the one whose character it is, or else one who is here. */
function playerOf(combat: Combat, id: Id): User | undefined {
  const { actor, players = [] } = combat.combatants.get(id) ?? {};
  return players.find(({ character }) => character === actor) ?? players.find(({ active }) => active) ?? players[0];
}

/** Only the players' own dice fly: a dozen monsters' would fill the screen, and might give a hidden one away. */
export function show({ combat, shown }: Session, { id, stats }: Contender, roll: Roll): void {
  if (!stats.hidden && !isGmRun(combat, id)) shown.push({ roll, user: playerOf(combat, id) });
}

function sparePool({ book }: Session, { id }: Contender): { faces: number[]; rage?: number[] } | undefined {
  return entry(book.spare[book.ledger.number]?.rolls, id);
}

/** A fighter's faces for this round: those it had before an undo, or else new ones. */
async function facesFor(session: Session, fighter: Contender, again: boolean): Promise<number[]> {
  const spare = sparePool(session, fighter);
  if (spare && !again && startingDice(spare.faces) === poolSize(fighter)) return spare.faces;
  const roll = await rollCombatDice(poolSize(fighter));
  show(session, fighter, roll);
  return roll.pool.faces;
}

/** Rolls for those who are owed a pool, and with `again` for those who have one too. */
export async function rollPools(session: Session, ids: readonly Id[], again = false): Promise<void> {
  if (session.ledger.stage === "resolved") throw refusal("wrongPhase", null);
  const rollers = ids.flatMap((id) => findFighter(session.fight, id) ?? []);
  let { ledger } = session;
  for (const fighter of rollers) {
    const { id, turn } = fighter;
    if (!mayRoll(fighter) && !(again && turn.roll && canAct(fighter))) continue;
    const faces = await facesFor(session, fighter, !!turn.roll);
    if (ledger.stage === "roll") ledger = withPool(withoutPool(ledger, id), id, { faces });
    else await session.happen({ type: "override", fighter: id, roll: { faces } });
    session.book.seats[id] = {};
  }
  if (ledger !== session.ledger && ledger.stage === "roll") await session.edit(ledger);
}

/** The chain of the Rage die that follows `taken` others. */
function rageChain(faces: readonly number[], taken: number): number[] {
  return faces.filter((_, index) => faces.slice(0, index).filter((face) => !addsDie(face)).length === taken);
}

export async function rollRage(session: Session, id: Id): Promise<void> {
  const fighter = fighterIn(session.fight, id);
  const { roll: pool, rageDice } = fighter.turn;
  if (!pool || !mayRage(session.fight, fighter)) throw refusal("wrongPhase", id);
  let faces = rageChain(sparePool(session, fighter)?.rage ?? [], rageDice);
  if (!faces.length) {
    const roll = await rollRageDie();
    show(session, fighter, roll);
    faces = roll.pool.rage ?? [];
  }
  const { ledger } = session;
  await session.edit(withRage(ledger, fighter, { faces: pool.faces, rage: [...(pool.rage ?? []), ...faces] }));
}
