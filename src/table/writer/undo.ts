import type { CardData } from "../../data/fight/book.ts";
import type { Order } from "../../data/fight/orders.ts";
import { eventsOf, rewound, withRound, type Ledger } from "../../rules/combat/ledger.ts";
import type { FightEvent, Round } from "../../rules/combat/record.ts";
import { RulesError } from "../../rules/errors.ts";
import { roundCards } from "../cards.ts";
import { reversal } from "../changes/changes.ts";
import type { Session } from "../session.ts";

/** The GM's own damage and broken seals are no part of a Resolve, so they are done again after it is undone. */
function toRedo(events: FightEvent[]): Order[] {
  const own = events.filter((event) => event.type === "damage" || (event.type === "override" && event.seal));
  return own.map((event) => ({ type: "event", event }));
}

async function unresolve(session: Session, ledger: Ledger, { changes }: Pick<CardData, "changes">): Promise<void> {
  const { book } = session;
  await session.edit(rewound(ledger));
  session.reversal = [...(session.reversal ?? []), ...reversal(changes.filter(({ resolved }) => resolved))];
  book.changes = changes.filter(({ resolved }) => !resolved);
  book.todo = [...toRedo(eventsOf(ledger).filter(({ at }) => at === "end")), ...book.todo];
  book.card = null;
}

/** The live round's dice, late pools and all, on top of those kept from an earlier undo and not yet met again. */
function spareDice({ book, ledger, fight }: Session): Round {
  const { tieBreaks, saves, dice } = ledger.round;
  const rolls = { ...book.spare[ledger.number]?.rolls };
  for (const { id, turn } of fight.fighters) if (turn.roll) rolls[id] = { ...rolls[id], ...turn.roll };
  return { rolls, tieBreaks, saves, dice, declarations: [] };
}

/** Takes back the latest Resolve, which may be that of the round before. Every die that was rolled is kept. */
export async function undoResolve(session: Session): Promise<void> {
  const { book, ledger } = session;
  if (book.card) {
    session.withdrawn.push(book.card);
    return unresolve(session, ledger, book);
  }
  const card = roundCards(session.combat)(ledger.number - 1);
  if (!card?.data.ledger) throw new RulesError("There is no earlier round's card to go back to.", "nothingToUndo");
  book.spare[ledger.number] = spareDice(session);
  book.todo = toRedo(eventsOf(ledger));
  session.reversal = reversal(book.changes);
  session.withdrawn.push(card.id);
  session.startRound(card.data.ledger);
  book.actors = { ...card.data.actors, ...book.actors };
  book.byHand = card.data.ledger.round.declarations.map(() => true);
  await unresolve(session, card.data.ledger, card.data);
}

/**
 * Takes back the GM's damage. Until the round is resolved or left it goes out of the record, and so out of the round's
 * tally too. Later than that its changes are reversed, and the record notes them like any other edit.
 */
export async function retractDamage(session: Session, card: string, data: CardData): Promise<void> {
  const events = eventsOf(session.ledger);
  const isDealt = (event: FightEvent): boolean => event.type === "damage" && event.id === card;
  const first = events.find(isDealt);
  if (first && (first.at === "end") === (session.ledger.stage === "resolved"))
    await session.rewrite(withRound(session.ledger, { events: events.filter((event) => !isDealt(event)) }));
  else session.reversal = reversal(data.changes);
  session.cards.push({ id: card, data: { ...data, undone: true } });
}
