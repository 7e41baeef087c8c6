/** How the writer reads a fight's book, stores it, and carries out the plan that it holds. */
import { DATA_FORMAT } from "../../constants.ts";
import type { Book, Plan } from "../../data/fight/book.ts";
import { fightModel } from "../../data/fight/models.ts";
import { restore } from "../../rules/combat/ledger.ts";
import { tryRule } from "../../rules/combat/refusals.ts";
import { putCard } from "../cards.ts";
import { writable } from "../foundry.ts";
import { carryOut } from "../changes/plans.ts";
import { tryTwice } from "../queue.ts";
import { roundCard, type Session } from "../session.ts";
import { updateCombat } from "./mirror.ts";

/** What this client has last stored, for as long as it has been the active GM. */
const lastStored = new Map<string | null, { revision: number; text: string }>();

export function forgetStored(): void {
  lastStored.clear();
}

export function mayWrite(combat: Combat): boolean {
  return game.user.isActiveGM && game.combats.has(combat.id ?? "");
}

/**
 * A fresh copy of the book. The last write of a GM who has handed over can land on top of the new one's first, whose
 * changes the actors may have already. The active GM's word stands, and the next sitting stores it again.
 */
export function currentBook(combat: Combat): Book | null {
  const book = fightModel(combat)?.read() ?? null;
  const own = lastStored.get(combat.id);
  return book && own && book.writer !== game.user.id && book.revision <= own.revision ? JSON.parse(own.text) : book;
}

/** What is left to do of the book's plan, posting the round's card included. */
export function openPlan(combat: Pick<Combat, "id">, book: Book, settled?: string): Plan | null {
  const { plan, card } = book;
  if (!plan || plan.id === settled) return null;
  const fight = tryRule(() => restore(book.ledger));
  const cards = card && fight.ok ? [{ id: card, data: roundCard({ combat, book, fight: fight.value }) }] : [];
  return { ...plan, cards: [...plan.cards, ...cards] };
}

/** False if this client stopped being the writer first. */
export async function finishPlan(combat: Combat, book: Book | null): Promise<boolean> {
  const plan = book && openPlan(combat, book, fightModel(combat)?.settled);
  if (plan && (await carryOut(plan, () => mayWrite(combat))))
    await writable(combat).update({ "system.settled": plan.id });
  return mayWrite(combat);
}

/** The live round's card follows the book, but one that the GM has deleted comes back only with a new result. */
export async function refreshCard(session: Session): Promise<void> {
  const { card } = session.book;
  if (card && game.messages.has(card) && mayWrite(session.combat))
    await tryTwice(() => putCard(card, roundCard(session)));
}

/** What the fight looked like when a sitting began. */
export interface Basis {
  text: string | undefined;
  card: string | null;
}

/** Stores a sitting in one write. It is "overtaken" if another GM has written, or taken over, since it began. */
export async function store(session: Session, basis: Basis): Promise<"stored" | "unchanged" | "overtaken"> {
  const { combat, book, cards, withdrawn } = session;
  const changes = session.reversal ?? session.changes();
  const resolved = book.ledger.stage === "resolved";
  if (!session.reversal) book.changes.push(...changes.map((change) => ({ ...change, resolved })));
  const hasWork = changes.length + cards.length + withdrawn.length > 0 || (!!book.card && book.card !== basis.card);
  const update: Record<string, unknown> = {};
  let text = JSON.stringify(book);
  const isNew = hasWork || text !== basis.text;
  if (isNew) {
    book.writer = game.user.id;
    book.revision++;
    book.plan = hasWork ? { id: `${book.id}-${book.revision}`, changes, cards, withdrawn } : null;
    text = JSON.stringify(book);
    Object.assign(update, { "system.format": DATA_FORMAT, "system.book": text });
  }
  if (!mayWrite(combat) || fightModel(combat)?.book !== basis.text) return "overtaken";
  await updateCombat(session, update);
  // A module may have refused the update.
  if (!isNew || fightModel(combat)?.book === basis.text) return "unchanged";
  if (!mayWrite(combat)) return "overtaken";
  lastStored.set(combat.id, { revision: book.revision, text });
  return "stored";
}
