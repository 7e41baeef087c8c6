/** How the writer reads a stored fight, saves it, and applies its plan. */
import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { isWriter, PAGE_ID } from "../../compat/writer.ts";
import { DATA_FORMAT } from "../../constants.ts";
import type { StoredFight, Plan } from "../../data/fight/stored-fight.ts";
import { fightModel } from "../../data/fight/models.ts";
import { restore } from "../../rules/combat/round-log.ts";
import { putCards } from "../cards.ts";
import { endsEffect } from "../changes/conditions.ts";
import { carryOut } from "../changes/plans.ts";
import { movesBetween } from "../map/moves.ts";
import { tryTwice } from "../queue.ts";
import { roundCard, type Transaction } from "../transaction.ts";
import { readStoredFight, type FightReading } from "../read-fight.ts";
import { updateCombat } from "./mirror.ts";

/** By Combat id, since this tab became the writer: the last fight that it saved, and the last plan that it finished. */
const lastStored = new Map<string | null, { revision: number; text: string }>();
const lastFinished = new Map<string | null, string>();

export function forgetStored(): void {
  lastStored.clear();
  lastFinished.clear();
}

export function mayWrite(combat: Combat): boolean {
  return isWriter() && game.combats.has(combat.id ?? "");
}

/**
 * A fresh copy of the stored fight. The previous writer's last write can overwrite the new writer's first, whose
 * changes the actors may already have. In that case this returns our own version, and the next transaction saves it
 * again.
 */
export function currentFight(combat: Combat): Omit<FightReading, "fight"> {
  const read = readStoredFight(combat);
  const own = lastStored.get(combat.id);
  const { writer, revision } = read.book;
  const isStale = !!writer && writer !== PAGE_ID && !!own && revision <= own.revision;
  return isStale ? { book: JSON.parse(own.text) } : read;
}

/** The id of the last plan that has been carried out in full. */
export function settledPlan(combat: Combat, { plan }: StoredFight): string | undefined {
  return plan && lastFinished.get(combat.id) === plan.id ? plan.id : fightModel(combat)?.settled;
}

/** What is left to do of the stored fight's plan, posting the round's card included. */
export function openPlan(combat: Pick<Combat, "id">, book: StoredFight, settled?: string): Plan | null {
  const { plan, card } = book;
  if (!plan || plan.id === settled) return null;
  const cards = card ? [{ id: card, data: roundCard({ combat, book, fight: restore(book.ledger) }) }] : [];
  return { ...plan, cards: [...plan.cards, ...cards] };
}

/** False if this tab stopped being the writer first. The next write to the Combat marks the plan as settled. */
export async function finishPlan(combat: Combat, book: StoredFight): Promise<boolean> {
  const plan = openPlan(combat, book, settledPlan(combat, book));
  if (plan && (await carryOut(plan, () => mayWrite(combat)))) lastFinished.set(combat.id, plan.id);
  return mayWrite(combat);
}

/** Updates the live round's card. One that the GM has deleted is posted again only when there is a new result. */
export async function refreshCard(transaction: Transaction): Promise<void> {
  const { card } = transaction.book;
  if (card && game.messages.has(card) && mayWrite(transaction.combat))
    await tryTwice(() => putCards([{ id: card, data: roundCard(transaction) }]));
}

/** What the fight looked like when a transaction began. */
export interface Basis {
  text: string | undefined;
  card: string | null;
  isDamaged: boolean;
}

/** Saves a transaction in one write. Returns "overtaken" if another GM has written, or taken over, since it began. */
export async function store(transaction: Transaction, basis: Basis): Promise<"stored" | "unchanged" | "overtaken"> {
  const { combat, book, cards, withdrawn, cause, notices } = transaction;
  const changes = transaction.changes();
  book.changes.push(...changes.filter(endsEffect));
  const moves = movesBetween(transaction, transaction.roster.fighters);
  const hasWork =
    [changes, moves, cards, withdrawn].some(({ length }) => length > 0) || (!!book.card && book.card !== basis.card);
  const settled = settledPlan(combat, book);
  const update: Record<string, unknown> = settled === fightModel(combat)?.settled ? {} : { "system.settled": settled };
  let text = JSON.stringify(book);
  const isNew = hasWork || notices.length > 0 || text !== basis.text;
  if (isNew) {
    book.writer = PAGE_ID;
    book.revision++;
    book.plan = hasWork ? { id: `${book.id}-${book.revision}`, changes, moves, cards, withdrawn, cause } : null;
    book.notices = notices;
    text = JSON.stringify(book);
    Object.assign(update, { "system.format": DATA_FORMAT, "system.book": text });
    if (basis.isDamaged) update["system.damaged"] = basis.text;
  }
  if (!mayWrite(combat) || fightModel(combat)?.book !== basis.text) return "overtaken";
  await updateCombat(transaction, update);
  if (!isNew) return "unchanged";
  if (!mayWrite(combat)) return "overtaken";
  if (fightModel(combat)?.book === basis.text) {
    notify("warn", t("IRON.Table.FightRefused"));
    return "unchanged";
  }
  lastStored.set(combat.id, { revision: book.revision, text });
  return "stored";
}
