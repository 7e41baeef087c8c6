/** Reads the book that a Combat stores. What is damaged in it is made good from the actors, so that the fight goes on. */
import { fightModel } from "../data/fight/models.ts";
import type { Book } from "../data/fight/book.ts";
import { restore, type Ledger } from "../rules/combat/ledger.ts";
import { tryRule } from "../rules/combat/refusals.ts";
import type { Fight } from "../rules/combat/state.ts";
import { roundCards } from "./cards.ts";
import { blankBook, readRoster } from "./roster.ts";

export interface ReadBook {
  book: Book;
  fight: Fight;
  /** Set if it was damaged: "round" when its round had to start again. */
  mended?: "parts" | "round";
}

function playable(ledger: Ledger | undefined): (Pick<ReadBook, "fight"> & { ledger: Ledger }) | undefined {
  const restored = ledger && tryRule(() => restore(ledger));
  return ledger && restored?.ok ? { ledger, fight: restored.value } : undefined;
}

function mended(combat: Combat, parts: Partial<Book>): ReadBook {
  const blank = blankBook(combat, readRoster(combat, parts.sides));
  const number = Math.max(1, combat.round);
  // A new revision must not repeat an old one, since actors remember plans by it.
  const book = { ...blank, begun: combat.round > 0, revision: Date.now(), ...parts };
  // A resolved round is on its card too.
  const card = roundCards(combat)(number);
  const kept = playable(parts.ledger) ?? playable(card?.data.ledger);
  if (kept) {
    const id = kept.ledger.stage === "resolved" ? (book.card ?? card?.id ?? foundry.utils.randomID()) : null;
    return { book: { ...book, ledger: kept.ledger, card: id }, fight: kept.fight, mended: "parts" };
  }
  const ledger = { ...blank.ledger, number };
  return { book: { ...book, ledger, seats: {}, byHand: [], card: null }, fight: restore(ledger), mended: "round" };
}

/** A fresh copy. Before anything has happened, that is a blank book of the fighters as they stand. */
export function readBook(combat: Combat): ReadBook {
  const model = fightModel(combat);
  if (!model?.book) {
    const book = blankBook(combat, readRoster(combat));
    return { book, fight: restore(book.ledger) };
  }
  const book = model.read();
  const fight = playable(book?.ledger)?.fight;
  return book && fight ? { book, fight } : mended(combat, model.salvage());
}
