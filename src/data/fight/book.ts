import type { Ledger } from "../../rules/combat/ledger.ts";
import type { Declaration, Round } from "../../rules/combat/record.ts";
import type { Summary } from "../../rules/combat/summary.ts";
import type { Refusal } from "../../rules/errors.ts";
import type { Id } from "../../rules/fighter.ts";
import type { Order } from "./orders.ts";

export type Scalar = number | boolean;

/** Values by their path under `system`, each as [before, after]. */
export type Swaps = Record<string, [Scalar, Scalar]>;

/** What one step of a fight does to one actor. It holds enough to be turned round. */
export interface Change {
  fighter: Id;
  actor: string;
  /** Amounts to add, by path under `system`. */
  add: Record<string, number>;
  set: Swaps;
  items: { id: string; set: Swaps }[];
  /** Whole effects, with their ids. */
  gained: StoredEffect[];
  lost: StoredEffect[];
  /** The rounds left on an effect, as [before, after]; null lasts until removed. */
  rounds: { id: string; rounds: [number | null, number | null] }[];
  /** It was made at or after Resolve, so undoing the Resolve reverses it. */
  resolved?: boolean;
}

export interface StoredEffect {
  _id: string;
}

/** What a chat card holds. */
export interface CardData {
  combat: string | null;
  summary: Summary;
  /** Actor UUIDs by fighter. */
  actors: Record<Id, string>;
  changes: Change[];
  /** On a round's card. */
  ledger?: Ledger;
  /** On a damage card. */
  undone?: boolean;
}

/** Work that is stored before it is done, so that whichever GM is active can finish it. */
export interface Plan {
  id: string;
  changes: Change[];
  /** Damage cards to post or to bring up to date. */
  cards: { id: string; data: CardData }[];
  /** Messages to take away. */
  withdrawn: string[];
}

export interface Commitment {
  declaration: Declaration;
  /** See `outlookOf`. */
  outlook: string;
}

/** Where one fighter stands with the table in the live round. */
export interface Seat {
  /** It wants no more Rage dice. */
  kept?: boolean;
  commitment?: Commitment;
  /** What to declare for an absent player when the turn comes. */
  standIn?: "skip" | "guard";
  /** Its declaration was reopened, so it does not commit itself. */
  held?: boolean;
  /** Why its last request was not carried out. */
  refusal?: Refusal;
}

/** All that the active GM stores about a fight. It is replaced whole, so it is never half of one state. */
export interface Book {
  /** Names the fight's plans, and the journal entry that will archive it. */
  id: string;
  /** The GM who stored it. */
  writer: string;
  /** Counts the writes. A plan takes its id from it, so two GMs who serve the same order make the same plan. */
  revision: number;
  begun: boolean;
  /** Monsters commit their own drafts. */
  autoplay: boolean;
  /** Ranges come from the tokens. */
  measure: boolean;
  ledger: Ledger;
  /** Actor UUIDs by fighter: all of this round's, and characters who left earlier, since they may owe for Rage. */
  actors: Record<Id, string>;
  /** Sides that the GM has set, in place of the token's disposition. */
  sides: Record<Id, string>;
  /** Whom each fighter last attacked. */
  targets: Record<Id, Id>;
  seats: Record<Id, Seat>;
  /** For each of the round's declarations, whether a person committed it. */
  byHand: boolean[];
  /** The ids of the latest requests served, by combatant or GM. */
  served: Record<string, string[]>;
  /** Orders that an earlier order has left to be carried out. */
  todo: Order[];
  /** What the live round has done to actors so far. */
  changes: Change[];
  /** The dice of rounds that were undone, to be met again. */
  spare: Record<number, Round>;
  /** The id of the live round's card, once it is resolved. */
  card: string | null;
  plan: Plan | null;
}
