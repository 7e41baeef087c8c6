import * as v from "valibot";
import { isRuling } from "../../rules/combat/ledger.ts";
import type { EventBody } from "../../rules/combat/record.ts";
import type { Id } from "../../rules/fighter.ts";
import type { Book, Seat } from "./book.ts";

/** What a fighter's owner may ask. Players write these themselves, so nothing in one is trusted. */
export const requestSchema = v.variant("type", [
  v.object({ type: v.picklist(["roll", "keep", "takeBack"]) }),
  // `taken` is how many it has already, so that a double click asks for the same die twice.
  v.object({ type: v.literal("rage"), taken: v.number() }),
  v.object({ type: v.literal("commit"), declaration: v.unknown(), outlook: v.string() }),
  v.object({ type: v.literal("answer"), purpose: v.string() }),
]);

export type Request = v.InferOutput<typeof requestSchema>;

/** What a GM may ask. `moment` names the state that the GM saw, so that a second click does nothing. */
export type Order =
  | { type: "act"; fighter: Id; request: Request }
  | { type: "begin" }
  | { type: "rollFor"; fighters: Id[]; again: boolean }
  | { type: "proceed" | "undo"; moment: string }
  | { type: "finishRound"; round: number }
  | { type: "standIn"; fighter: Id; how: NonNullable<Seat["standIn"]> }
  | { type: "reopen"; fighter: Id }
  | { type: "event"; event: EventBody }
  | { type: "damage"; card: string; fighters: Id[]; amount: number; tags: string[] }
  | { type: "retract"; card: string }
  | { type: "side"; fighter: Id; side: string }
  | { type: "arrange"; choices: Partial<Pick<Book, "autoplay" | "measure">> };

export interface Letter<Body> {
  id: string;
  /** The round that the sender saw. A letter for another round is dropped; one without a round never is. */
  round?: number;
  body: Body;
}

/** Whether an order means the same in any round, so that it must not be lost when the round moves on. */
export function isTimeless(order: Order): boolean {
  if (order.type === "event") return !isRuling(order.event);
  return ["damage", "retract", "side", "arrange"].includes(order.type);
}

export function isDue({ round }: Letter<unknown>, { ledger }: Book): boolean {
  return round === undefined || round === ledger.number;
}

/** How many letters one sender may have waiting. */
export const MOST_LETTERS = 16;

export const requestLetters = v.pipe(
  v.array(v.object({ id: v.pipe(v.string(), v.maxLength(32)), round: v.number(), body: requestSchema })),
  v.maxLength(MOST_LETTERS),
);
