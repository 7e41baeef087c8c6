import type { Book, CardData, Change, Plan, Seat } from "../data/fight/book.ts";
import { eventsBetween } from "../rules/combat/differences.ts";
import { openLedger, restore, withEvent, type Ledger } from "../rules/combat/ledger.ts";
import type { EventBody } from "../rules/combat/record.ts";
import { tryRule } from "../rules/combat/refusals.ts";
import { summarize } from "../rules/combat/summary.ts";
import type { Fight } from "../rules/combat/state.ts";
import type { Id } from "../rules/fighter.ts";
import { changesBetween } from "./changes.ts";
import type { Table } from "./lookup.ts";
import { restoreRolling, type MadeRoll, type Restored } from "./rolling.ts";
import type { Roster } from "./roster.ts";

/** One sitting of the writer at a fight: a private copy of the book, worked on and then stored in one write. */
export class Session implements Table {
  fight: Fight;
  /** Set by an undo: these are made in place of what the new state would call for. */
  reversal: Change[] | null = null;
  readonly cards: Plan["cards"] = [];
  readonly withdrawn: string[] = [];
  readonly made: MadeRoll[] = [];
  /** The stored round could not be played back, so it starts again from the actors. */
  readonly restarted: boolean;

  constructor(
    readonly combat: Combat,
    readonly book: Book,
    readonly roster: Roster,
  ) {
    const restored = tryRule(() => restore(book.ledger));
    this.restarted = !restored.ok;
    if (!restored.ok) this.startRound(openLedger(roster.fighters, book.ledger.options, book.ledger.number));
    this.fight = restored.ok ? restored.value : restore(book.ledger);
  }

  get ledger(): Ledger {
    return this.book.ledger;
  }

  seat(fighter: Id): Seat {
    return (this.book.seats[fighter] ??= {});
  }

  adopt({ ledger, fight }: Restored): void {
    this.book.ledger = ledger;
    this.fight = fight;
  }

  /** Moves to a new ledger, or throws a `RulesError` and stays as it was. */
  async edit(ledger: Ledger): Promise<void> {
    this.adopt(await restoreRolling(ledger));
  }

  async happen(event: EventBody): Promise<void> {
    await this.edit(withEvent(this.ledger, this.fight, event));
  }

  /** Clears all that the book holds for one round only. */
  startRound(ledger: Ledger): void {
    Object.assign(this.book, { ledger, seats: {}, byHand: [], changes: [], card: null } satisfies Partial<Book>);
  }

  /** Brings the fight up to date with its actors, tokens and combatants. */
  async sync(): Promise<void> {
    const { book, roster, fight } = this;
    // Those who have left are still needed by the round's card.
    const stays = ([id]: [Id, string]): boolean => this.ledger.fighters.some((fighter) => fighter.id === id);
    book.actors = { ...Object.fromEntries(Object.entries(book.actors).filter(stays)), ...roster.actors };
    const known = fight.fighters.map(({ stats }) => stats);
    const events = eventsBetween(known, roster.fighters);
    if (!events.length) return;
    let { ledger } = this;
    if (!book.begun && !Object.keys(ledger.round.rolls).length) ledger = openLedger(roster.fighters, ledger.options);
    else for (const event of events) ledger = withEvent(ledger, fight, event);
    await this.edit(ledger);
  }

  /** What the fight now asks of the actors. */
  changes(): Change[] {
    const fighters = this.fight.fighters.map(({ stats }) => stats);
    return changesBetween(this.roster.fighters, fighters, this.roster.actors);
  }
}

export function roundCard({ combat, book, fight }: Table): CardData {
  const { ledger, actors, changes } = book;
  return { combat: combat.id, summary: summarize(ledger, fight), actors, changes, ledger };
}
