import * as v from "valibot";
import { flag, id, whole } from "../../rules/combat/fighter-schema.ts";
import { isRuling, type Ledger } from "../../rules/combat/ledger.ts";
import { event } from "../../rules/combat/record-check.ts";

export const STAND_INS = ["skip", "guard"] as const;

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
export const orderSchema = v.variant("type", [
  v.object({ type: v.literal("act"), fighter: id, request: requestSchema }),
  v.object({ type: v.literal("begin") }),
  v.object({ type: v.literal("rollFor"), fighters: v.array(id), again: v.boolean() }),
  v.object({ type: v.picklist(["proceed", "undo"]), moment: v.string() }),
  v.object({ type: v.literal("finishRound"), round: v.number() }),
  v.object({ type: v.literal("standIn"), fighter: id, how: v.picklist(STAND_INS) }),
  v.object({ type: v.literal("reopen"), fighter: id }),
  v.object({ type: v.literal("event"), event }),
  v.object({ type: v.literal("damage"), card: id, fighters: v.array(id), amount: whole(0), tags: v.array(v.string()) }),
  v.object({ type: v.literal("retract"), card: id }),
  v.object({ type: v.literal("side"), fighter: id, side: v.string() }),
  v.object({ type: v.literal("arrange"), choices: v.object({ autoplay: flag, measure: flag }) }),
]);

export type Order = v.InferOutput<typeof orderSchema>;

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

export function isDue({ round }: Letter<unknown>, { ledger }: { ledger: Ledger }): boolean {
  return round === undefined || round === ledger.number;
}

/** How many letters one sender may have waiting. */
export const MOST_LETTERS = 16;

export const requestLetters = v.pipe(
  v.array(v.object({ id: v.pipe(v.string(), v.maxLength(32)), round: v.number(), body: requestSchema })),
  v.maxLength(MOST_LETTERS),
);

export const orderLetters = v.array(v.object({ id, round: v.optional(v.number()), body: orderSchema }));
