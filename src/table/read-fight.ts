/** Reads a Combat's stored fight. Damaged parts are rebuilt from the actors, so that the fight goes on. */
import { fightModel } from "../data/fight/models.ts";
import type { StoredFight } from "../data/fight/stored-fight.ts";
import { restore, type RoundLog } from "../rules/combat/round-log.ts";
import { tryRule } from "../rules/refusals.ts";
import type { Fight } from "../rules/combat/state.ts";
import { roundCards } from "./cards.ts";
import { blankFight, readRoster } from "./roster.ts";

export interface FightReading {
  book: StoredFight;
  fight: Fight;
  /** Set if it was damaged: "round" when its round had to start again. */
  mended?: "parts" | "round";
}

function playable(ledger: RoundLog | undefined): (Pick<FightReading, "fight"> & { ledger: RoundLog }) | undefined {
  const restored = ledger && tryRule(() => restore(ledger));
  return ledger && restored?.ok ? { ledger, fight: restored.value } : undefined;
}

function repairFight(combat: Combat, parts: Partial<StoredFight>): FightReading {
  const blank = blankFight(combat, readRoster(combat, parts));
  const number = Math.max(1, combat.round);
  // A new revision must not repeat an old one: plan ids contain it, and actors skip ids that they have applied.
  const book = { ...blank, begun: combat.round > 0, revision: Date.now(), ...parts };
  // A resolved round's card has a second copy of its round log.
  const card = roundCards(combat)(number);
  const kept = playable(parts.ledger) ?? playable(card?.data.ledger);
  if (kept) {
    const id = kept.ledger.stage === "resolved" ? (book.card ?? card?.id ?? foundry.utils.randomID()) : null;
    return { book: { ...book, ledger: kept.ledger, card: id }, fight: kept.fight, mended: "parts" };
  }
  const ledger = { ...blank.ledger, number };
  return { book: { ...book, ledger, seats: {}, byHand: [], card: null }, fight: restore(ledger), mended: "round" };
}

/** A fresh copy. If nothing is stored yet, it is a blank fight made from the current combatants. */
export function readStoredFight(combat: Combat): FightReading {
  const model = fightModel(combat);
  if (!model?.book) {
    const book = blankFight(combat, readRoster(combat));
    return { book, fight: restore(book.ledger) };
  }
  const book = model.read();
  const fight = playable(book?.ledger)?.fight;
  return book && fight ? { book, fight } : repairFight(combat, model.salvage());
}
