import type { Throw } from "../compat/dice-so-nice.ts";
import { characterModel } from "../data/character/model.ts";
import type { StoredFight, CardData, Notice, Seat } from "../data/fight/stored-fight.ts";
import type { Change } from "../data/fight/change.ts";
import {
  caughtUp,
  eventsOf,
  openRoundLog,
  restore,
  subjectOf,
  withEvent,
  type RoundLog,
} from "../rules/combat/round-log.ts";
import { restoreRolling, type Restored } from "../rules/combat/live-dice.ts";
import { findFighter, type Fight } from "../rules/combat/state.ts";
import { summarize } from "../rules/combat/summary.ts";
import type { EventBody } from "../rules/model/record.ts";
import type { Id } from "../rules/model/values.ts";
import type { FightCard } from "./cards.ts";
import { vetoedFighters } from "./changes/apply.ts";
import { changesBetween } from "./changes/changes.ts";
import { actorAt } from "./foundry.ts";
import type { Table } from "./lookup.ts";
import { rollUnseen } from "./rolling.ts";
import type { Roster } from "./roster.ts";

function only<Value>(entries: Record<Id, Value>, keep: (id: Id, value: Value) => boolean): Record<Id, Value> {
  return Object.fromEntries(Object.entries(entries).filter(([id, value]) => keep(id, value)));
}

/** The writer's private copy of a stored fight. It is changed in memory, then saved in one write. */
export class Transaction implements Table {
  fight: Fight;
  /** What caused this transaction's changes: a damage card's id, or `RESOLVE`. */
  cause: string | undefined;
  /** Set by an undo: changes to actors who are not in the fight, and earlier rounds' changes that ended an effect. */
  readonly elsewhere: Change[] = [];
  readonly ended: Change[] = [];
  readonly cards: FightCard[] = [];
  readonly withdrawn: string[] = [];
  readonly notices: Notice[] = [];
  /** Rolls to show in 3D after the transaction is saved. */
  readonly shown: Throw[] = [];
  /** Set if syncing with the actors failed, so that the round was restarted from their current state. */
  restarted = false;

  constructor(
    readonly combat: Combat,
    readonly book: StoredFight,
    readonly roster: Roster,
  ) {
    this.fight = restore(book.ledger);
  }

  #restart(): Fight {
    this.restarted = true;
    this.startRound(openRoundLog(this.roster.fighters, this.ledger.options, this.ledger.number));
    return restore(this.ledger);
  }

  get ledger(): RoundLog {
    return this.book.ledger;
  }

  seat(fighter: Id): Seat {
    return (this.book.seats[fighter] ??= {});
  }

  adopt({ ledger, fight }: Restored): void {
    this.book.ledger = ledger;
    this.fight = fight;
    this.book.byHand = this.book.byHand.slice(0, ledger.round.declarations.length);
  }

  /** Switches to a new round log, or throws a `RulesError` and changes nothing. */
  async edit(ledger: RoundLog): Promise<void> {
    this.adopt(await restoreRolling(ledger, rollUnseen));
  }

  async addEvent(event: EventBody): Promise<void> {
    await this.edit(withEvent(this.ledger, this.fight, event));
  }

  /** Runs `work`, and rolls the transaction back if it throws. Returns the error, if any. */
  async attempt(work: () => Promise<void>): Promise<{ error: unknown } | undefined> {
    const { fight, cause } = this;
    // A round log is never mutated, so it needs no copy.
    const { ledger, ...rest } = this.book;
    const book = { ...structuredClone(rest), ledger };
    const lists = [this.elsewhere, this.ended, this.cards, this.withdrawn, this.notices, this.shown].map((list) => ({
      list,
      length: list.length,
    }));
    try {
      await work();
      return undefined;
    } catch (error) {
      Object.assign(this.book, book);
      Object.assign(this, { fight, cause });
      for (const { list, length } of lists) list.length = length;
      return { error };
    }
  }

  /** Sets the round log, and clears the stored fight's per-round fields. */
  startRound(ledger: RoundLog): void {
    Object.assign(this.book, { ledger, seats: {}, byHand: [], changes: [], card: null } satisfies Partial<StoredFight>);
  }

  /** Keeps the stored fight from growing with every fighter who has ever been in the fight. */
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

  /** For each fighter whose actor rejected the last plan's update, that plan's cause. */
  #refused(): Record<Id, string> {
    const { plan } = this.book;
    const cause = plan?.cause;
    return plan && cause ? Object.fromEntries(vetoedFighters(plan).map((fighter) => [fighter, cause])) : {};
  }

  /** Brings the fight up to date with its actors, tokens and combatants. True if there was anything new. */
  async sync(): Promise<boolean> {
    const { book, roster, ledger, fight } = this;
    this.#forgetLeavers();
    // At 0 SHP it stays out even if its actor lacks the condition. Otherwise every sync would kill it again.
    for (const fighter of roster.fighters)
      if (fighter.supernatural?.shp === 0) fighter.out ??= findFighter(fight, fighter.id)?.stats.out;
    const next = caughtUp(ledger, fight, roster.fighters, this.#refused());
    if (next === ledger) return false;
    const isBlank = !book.begun && !Object.keys(ledger.round.rolls).length;
    const failed = await this.attempt(() => this.edit(isBlank ? openRoundLog(roster.fighters, ledger.options) : next));
    if (failed) this.fight = this.#restart();
    return true;
  }

  /** The changes that bring the actors in line with the fight. */
  changes(): Change[] {
    const fighters = this.fight.fighters.map(({ stats }) => stats);
    const ended = [...this.ended, ...this.book.changes];
    return [...changesBetween(this.roster.fighters, fighters, this.roster.actors, ended), ...this.elsewhere];
  }
}

export function roundCard({ combat, book, fight }: Omit<Table, "combat"> & { combat: Pick<Combat, "id"> }): CardData {
  const { ledger, actors, changes } = book;
  return { combat: combat.id, summary: summarize(ledger, fight), actors, changes, ledger };
}
