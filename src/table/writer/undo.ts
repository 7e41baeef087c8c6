/** What the writer does with the running fight when a Resolve or a blow is undone, or a result overruled. */
import type { Ledger } from "../../rules/combat/ledger.ts";
import type { EventBody, Round } from "../../rules/combat/record.ts";
import { refusal } from "../../rules/combat/refusals.ts";
import { RulesError } from "../../rules/errors.ts";
import { RESOLVE, withoutResolve, withRuling } from "../../rules/undo/history.ts";
import { blowCardsOf, roundCards, type Card } from "../cards.ts";
import { rollDice } from "../rolling.ts";
import { roundCard, type Session } from "../session.ts";
import { blowCards, changesFor, planUndo } from "../undo.ts";

/** The live round's dice, late pools and all, on top of those kept from an earlier undo and not yet met again. */
function spareDice({ book, ledger, fight }: Session): Round {
  const { tieBreaks, saves, dice } = ledger.round;
  const rolls = { ...book.spare[ledger.number]?.rolls };
  for (const { id, turn } of fight.fighters) if (turn.roll) rolls[id] = { ...rolls[id], ...turn.roll };
  return { rolls, tieBreaks, saves, dice, declarations: [] };
}

/** Moves to a ledger that was played again, in which a blow may have done something else. */
async function adoptReplayed(session: Session, ledger: Ledger): Promise<void> {
  await session.edit(ledger);
  session.cards.push(...blowCards(ledger, blowCardsOf(session.combat)));
}

/** The card of the latest Resolve, which may be that of the round before. */
function latestResolve(session: Session): Card | undefined {
  const { book, combat, ledger } = session;
  return book.card ? { id: book.card, data: roundCard(session) } : roundCards(combat)(ledger.number - 1);
}

/** Takes back the latest Resolve. Every die that was rolled is kept. */
export async function undoResolve(session: Session): Promise<void> {
  const { book, roster } = session;
  const card = latestResolve(session);
  if (!card?.data.ledger) throw new RulesError("There is no earlier round's card to go back to.", "nothingToUndo");
  const next = book.card ? undefined : session.ledger;
  const actors = { ...card.data.actors, ...book.actors };
  const { ledger, differences } = await withoutResolve({ ledger: card.data.ledger, actors }, next, rollDice);

  session.ended.push(...card.data.changes, ...book.changes);
  if (next) {
    book.spare[next.number] = spareDice(session);
    session.startRound(ledger);
    book.byHand = ledger.round.declarations.map(() => true);
  }
  Object.assign(book, { actors, card: null, changes: [] });
  await adoptReplayed(session, ledger);
  session.elsewhere.push(...changesFor(differences, session.ended, Object.values(roster.actors)));
  session.withdrawn.push(card.id);
  session.notices.push({ type: "undone", round: ledger.number });
}

export async function undoBlow(session: Session, card: string): Promise<void> {
  const { combat, book, fight, roster } = session;
  const undoing = await planUndo(card, { combat, book, fight, present: Object.values(roster.actors) });
  if (!undoing) return;
  if (undoing.live) await session.edit(undoing.live);
  session.elsewhere.push(...undoing.changes);
  session.ended.push(...undoing.ended);
  session.cards.push(...undoing.cards);
}

export async function overrule(session: Session, ruling: EventBody): Promise<void> {
  if (session.ledger.stage !== "resolved") throw refusal("wrongPhase", null);
  await adoptReplayed(session, await withRuling(session.ledger, ruling, rollDice));
  session.cause = RESOLVE;
}
