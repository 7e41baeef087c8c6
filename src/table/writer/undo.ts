/** What the writer does with the running fight when a Resolve or a blow is undone, or a result overruled. */
import { codedRefusal } from "../../compat/i18n.ts";
import type { RoundLog } from "../../rules/combat/round-log.ts";
import type { EventBody, Round } from "../../rules/model/record.ts";
import { refusal } from "../../rules/refusals.ts";
import { RESOLVE, withoutResolve, withRuling } from "../../rules/undo/history.ts";
import { blowCardsOf, roundCards, type FightCard } from "../cards.ts";
import { rollUnseen } from "../rolling.ts";
import { roundCard, type Transaction } from "../transaction.ts";
import { blowCards, changesFor, planUndo } from "../undo.ts";

/** The live round's dice, late pools included, merged over the unused dice from an earlier undo. */
function spareDice({ book, ledger, fight }: Transaction): Round {
  const { tieBreaks, saves, dice } = ledger.round;
  const rolls = { ...book.spare[ledger.number]?.rolls };
  for (const { id, turn } of fight.fighters) if (turn.roll) rolls[id] = { ...rolls[id], ...turn.roll };
  return { rolls, tieBreaks, saves, dice, declarations: [] };
}

/** Switches to a replayed round log, and updates its damage cards, whose results may have changed. */
async function adoptReplayed(transaction: Transaction, ledger: RoundLog): Promise<void> {
  await transaction.edit(ledger);
  transaction.cards.push(...blowCards(ledger, blowCardsOf(transaction.combat)));
}

/** The card of the latest Resolve, which may be that of the round before. */
function latestResolve(transaction: Transaction): FightCard | undefined {
  const { book, combat, ledger } = transaction;
  return book.card ? { id: book.card, data: roundCard(transaction) } : roundCards(combat)(ledger.number - 1);
}

/** Takes back the latest Resolve. Every die that was rolled is kept. */
export async function undoResolve(transaction: Transaction): Promise<void> {
  const { book, roster } = transaction;
  const card = latestResolve(transaction);
  if (!card?.data.ledger) throw codedRefusal("nothingToUndo");
  const next = book.card ? undefined : transaction.ledger;
  const actors = { ...card.data.actors, ...book.actors };
  const { ledger, differences } = await withoutResolve({ ledger: card.data.ledger, actors }, next, rollUnseen);

  transaction.ended.push(...card.data.changes, ...book.changes);
  if (next) {
    book.spare[next.number] = spareDice(transaction);
    transaction.startRound(ledger);
    book.byHand = ledger.round.declarations.map(() => true);
  }
  Object.assign(book, { actors, card: null, changes: [] });
  await adoptReplayed(transaction, ledger);
  transaction.elsewhere.push(...changesFor(differences, transaction.ended, Object.values(roster.actors)));
  transaction.withdrawn.push(card.id);
  transaction.notices.push({ type: "undone", round: ledger.number });
}

export async function undoBlow(transaction: Transaction, card: string): Promise<void> {
  const { combat, book, fight, roster } = transaction;
  const undoing = await planUndo(card, { combat, book, fight, present: Object.values(roster.actors) });
  if (!undoing) return;
  if (undoing.live) await transaction.edit(undoing.live);
  transaction.elsewhere.push(...undoing.changes);
  transaction.ended.push(...undoing.ended);
  transaction.cards.push(...undoing.cards);
}

export async function applyRuling(transaction: Transaction, ruling: EventBody): Promise<void> {
  if (transaction.ledger.stage !== "resolved") throw refusal("wrongPhase");
  await adoptReplayed(transaction, await withRuling(transaction.ledger, ruling, rollUnseen));
  transaction.cause = RESOLVE;
}
