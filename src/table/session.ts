import type { Throw } from "../compat/dice-so-nice.ts";
import { characterModel } from "../data/character/model.ts";
import type { Book, CardData, Change, Plan, Seat } from "../data/fight/book.ts";
import { amended, caughtUp } from "../rules/combat/amend.ts";
import { eventsOf, openLedger, restore, subjectOf, withEvent, type Ledger } from "../rules/combat/ledger.ts";
import type { EventBody } from "../rules/combat/record.ts";
import { tryRule } from "../rules/combat/refusals.ts";
import { summarize } from "../rules/combat/summary.ts";
import { findFighter, type Fight } from "../rules/combat/state.ts";
import type { Id } from "../rules/fighter.ts";
import { changesBetween } from "./changes/changes.ts";
import { actorAt } from "./foundry.ts";
import type { Table } from "./lookup.ts";
import { restoreRolling, type MadeRoll, type Restored } from "./rolling.ts";
import type { Roster } from "./roster.ts";

function only<Value>(entries: Record<Id, Value>, keep: (id: Id, value: Value) => boolean): Record<Id, Value> {
  return Object.fromEntries(Object.entries(entries).filter(([id, value]) => keep(id, value)));
}

/** One sitting of the writer at a fight: a private copy of the book, worked on and then stored in one write. */
export class Session implements Table {
  fight: Fight;
  /** Set by an undo: these are made in place of what the new state would call for. */
  reversal: Change[] | null = null;
  readonly cards: Plan["cards"] = [];
  readonly withdrawn: string[] = [];
  /** Rolls to post, and dice to throw in 3D, once the book is stored. */
  readonly made: MadeRoll[] = [];
  readonly shown: Throw[] = [];
  /** The stored round could not be played back, so it starts again from the actors. */
  restarted = false;

  constructor(
    readonly combat: Combat,
    readonly book: Book,
    readonly roster: Roster,
  ) {
    const restored = tryRule(() => restore(book.ledger));
    this.fight = restored.ok ? restored.value : this.#restart();
  }

  #restart(): Fight {
    this.restarted = true;
    this.startRound(openLedger(this.roster.fighters, this.ledger.options, this.ledger.number));
    return restore(this.ledger);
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

  /** Moves to a ledger whose past differs, keeping the edits that were made to the fighters afterwards. */
  async rewrite(ledger: Ledger): Promise<void> {
    const earlier = this.ledger;
    this.adopt(await restoreRolling(ledger, (next) => amended(earlier, next)));
  }

  /** Does a piece of work whole or not at all. Gives the error that stopped it, if one did. */
  async attempt(work: () => Promise<void>): Promise<{ error: unknown } | undefined> {
    const { fight, reversal } = this;
    // A ledger is never changed in place, so it needs no copy.
    const { ledger, ...rest } = this.book;
    const book = { ...structuredClone(rest), ledger };
    const lists = [this.cards, this.withdrawn, this.made, this.shown].map((list) => ({ list, length: list.length }));
    try {
      await work();
      return undefined;
    } catch (error) {
      Object.assign(this.book, book);
      Object.assign(this, { fight, reversal });
      for (const { list, length } of lists) list.length = length;
      return { error };
    }
  }

  /** Clears all that the book holds for one round only. */
  startRound(ledger: Ledger): void {
    Object.assign(this.book, { ledger, seats: {}, byHand: [], changes: [], card: null } satisfies Partial<Book>);
  }

  /** Keeps the book from growing with every fighter who has ever been in the fight. */
  #forgetLeavers(): void {
    const { book, roster, combat, ledger } = this;
    const cast = new Set([...ledger.fighters.map(({ id }) => id), ...eventsOf(ledger).map(subjectOf)]);
    const present = new Set(Object.values(roster.actors));
    const stays = (id: Id, uuid: string): boolean =>
      cast.has(id) || (!present.has(uuid) && !!characterModel(actorAt(uuid)));
    book.actors = { ...only(book.actors, stays), ...roster.actors };
    const isHere = (id: string): boolean => combat.combatants.has(id) || game.users.has(id);
    book.served = only(book.served, isHere);
    book.sides = only(book.sides, isHere);
    book.targets = only(book.targets, isHere);
  }

  /** Brings the fight up to date with its actors, tokens and combatants. True if there was anything new. */
  async sync(): Promise<boolean> {
    const { book, roster, ledger, fight } = this;
    this.#forgetLeavers();
    // At 0 SHP it is out whatever its actor shows. Told otherwise, a resolved round would slay it again, without end.
    for (const fighter of ledger.stage === "resolved" ? roster.fighters : [])
      if (fighter.supernatural?.shp === 0) fighter.out ??= findFighter(fight, fighter.id)?.stats.out;
    const next = caughtUp(ledger, fight, roster.fighters);
    if (next === ledger) return false;
    const isBlank = !book.begun && !Object.keys(ledger.round.rolls).length;
    const failed = await this.attempt(() => this.edit(isBlank ? openLedger(roster.fighters, ledger.options) : next));
    if (failed) this.fight = this.#restart();
    return true;
  }

  /** What the fight now asks of the actors. */
  changes(): Change[] {
    const fighters = this.fight.fighters.map(({ stats }) => stats);
    return changesBetween(this.roster.fighters, fighters, this.roster.actors);
  }
}

export function roundCard({ combat, book, fight }: Omit<Table, "combat"> & { combat: Pick<Combat, "id"> }): CardData {
  const { ledger, actors, changes } = book;
  return { combat: combat.id, summary: summarize(ledger, fight), actors, changes, ledger };
}
