import * as v from "valibot";
import { declarationSchema } from "../../rules/actions/index.ts";
import { roundLogSchema, summarySchema } from "../../rules/combat/stored-schema.ts";
import { roundSchema } from "../../rules/model/record.ts";
import { idSchema, optionalFlag, optionalText, optionalTexts } from "../../rules/model/values.ts";
import { changeSchema, tokenMoveSchema } from "./change.ts";
import { gmCommandSchema, STAND_INS } from "./commands.ts";

const byId = <Value extends v.GenericSchema>(value: Value): v.RecordSchema<typeof idSchema, Value, undefined> =>
  v.record(idSchema, value);

/** What a chat card holds. */
export const cardSchema = v.object({
  combat: v.nullable(idSchema),
  summary: summarySchema,
  /** Actor UUIDs by fighter. */
  actors: byId(v.string()),
  /** On a round's card, the changes that ended an effect. On a damage card of release 0.1, all of its changes. */
  changes: v.array(changeSchema),
  /** On a round's card. */
  ledger: v.optional(roundLogSchema),
  /** On a damage card whose round has no card: the blow fell outside a fight, or the fight ended before Resolve. */
  played: v.optional(roundLogSchema),
  /** On a damage card outside a fight: its targets' fighter ids in running fights that they had already left. */
  left: optionalTexts,
  /** On a damage card. */
  undone: optionalFlag,
});
export type CardData = v.InferOutput<typeof cardSchema>;

/** Work that is stored before it is done, so that whichever GM is active can finish it. */
const plan = v.object({
  id: idSchema,
  changes: v.array(changeSchema),
  moves: v.optional(v.array(tokenMoveSchema)),
  /** Cards to post or to bring up to date, besides the live round's. */
  cards: v.array(v.object({ id: idSchema, data: cardSchema })),
  /** The ids of chat messages to delete. */
  withdrawn: v.array(idSchema),
  /** What caused these changes: a damage card's id, or `RESOLVE`. */
  cause: optionalText,
});
export type Plan = v.InferOutput<typeof plan>;

/** `outlook` is the declaration's `outcomeFingerprint` when it was committed. */
const commitment = v.object({ declaration: declarationSchema, outlook: v.string() });
export type Commitment = v.InferOutput<typeof commitment>;

const refusal = v.object({
  code: v.string(),
  data: v.record(v.string(), v.union([v.string(), v.number()])),
  message: v.string(),
});

/** One fighter's progress through the live round, apart from what the round log holds. */
const seat = v.object({
  /** It wants no more Rage dice. */
  kept: optionalFlag,
  commitment: v.optional(commitment),
  /** What to declare for an absent player when the turn comes. */
  standIn: v.optional(v.picklist(STAND_INS)),
  /** Its declaration was reopened, so autoplay does not declare for it. */
  held: optionalFlag,
  /** Why its last command was refused. */
  refusal: v.optional(refusal),
});
export type Seat = v.InferOutput<typeof seat>;

/** A notification sent with a write: to a GM whose command was refused, or to everyone when a Resolve is undone. */
const notice = v.variant("type", [
  v.object({ type: v.literal("refused"), user: idSchema, refusal }),
  v.object({ type: v.literal("undone"), round: v.number() }),
]);
export type Notice = v.InferOutput<typeof notice>;

/** All that the active GM stores about a fight. It is replaced whole, so it is always consistent. */
export const storedFightSchema = v.object({
  /** The id of the journal entry that will archive the fight, and the prefix of its plans' ids. */
  id: idSchema,
  /** The `PAGE_ID` of the tab that stored it. */
  writer: v.string(),
  /** Counts the writes. A plan's id contains it, so two GMs who run the same command make the same plan. */
  revision: v.number(),
  begun: v.boolean(),
  /** Monsters commit their own drafts. */
  autoplay: v.boolean(),
  /** Ranges come from the tokens and, where the world allows it, Move dice move them. */
  measure: v.boolean(),
  ledger: roundLogSchema,
  /** Actor UUIDs by fighter: all of this round's, and characters who left earlier, since they may owe for Rage. */
  actors: byId(v.string()),
  /** Sides that the GM has set, in place of the token's disposition. */
  sides: byId(v.string()),
  /** Whom each fighter last attacked. */
  targets: byId(v.string()),
  seats: byId(seat),
  /** For each of the round's declarations, whether a person committed it. */
  byHand: v.array(v.boolean()),
  /** The ids of the latest envelopes handled, by combatant id or GM user id. */
  served: byId(v.array(v.string())),
  /** Follow-up commands that an earlier command queued. */
  todo: v.array(gmCommandSchema),
  /** The live round's changes that ended an effect, which an undo may have to bring back. */
  changes: v.array(changeSchema),
  /** The dice of undone rounds, by round number. They are reused when the round is played again. */
  spare: byId(roundSchema),
  /** The id of the live round's card, once it is resolved. */
  card: v.nullable(idSchema),
  plan: v.nullable(plan),
  notices: v.optional(v.array(notice)),
});
export type StoredFight = v.InferOutput<typeof storedFightSchema>;
