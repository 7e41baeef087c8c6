/**
 * The fight's own data is kept as JSON text. Foundry merges objects on update and expands dotted keys, and either
 * would corrupt a record; text is replaced whole. Every field is read defensively, because a `base` model may not be
 * given its initial values (Foundry release 14.355).
 */
import * as v from "valibot";
import { DATA_FORMAT } from "../../constants.ts";
import { draftSchema, type Draft } from "../../rules/actions/index.ts";
import { format, text, whole } from "../fields.ts";
import { storedFightSchema, cardSchema, type StoredFight, type CardData } from "./stored-fight.ts";
import { parsed } from "./json.ts";
import { gmEnvelopes, playerEnvelopes, type Envelope, type GmCommand, type PlayerCommand } from "./commands.ts";

const { TypeDataModel } = foundry.abstract;
type Schema = foundry.data.fields.DataSchema;

const savedDraftSchema = v.object({ round: v.number(), draft: draftSchema });

/** The length limit on a player's stored text. Part of it is copied into the stored fight, which every write sends. */
const MOST_TEXT = 32_000;

export class FightModel extends TypeDataModel<Schema, Combat> {
  static override defineSchema(): Schema {
    return {
      format: format(),
      book: text(),
      // The id of the last plan that has been carried out in full.
      settled: text(),
      // The text of the last stored fight that was found damaged, from before its repair.
      damaged: text(),
      // The envelopes of each GM who is not the active one, by user id.
      orders: new foundry.data.fields.TypedObjectField(text()),
    };
  }

  declare format?: number;
  declare book?: string;
  declare settled?: string;
  declare orders?: Record<string, string>;

  /** A later version wrote this fight, so this one leaves it alone. */
  get isNewer(): boolean {
    return (this.format ?? DATA_FORMAT) > DATA_FORMAT;
  }

  /** A fresh copy of the stored fight, or null before anything has happened and when it is damaged. */
  read(): StoredFight | null {
    return this.isNewer ? null : (parsed(storedFightSchema, this.book) ?? null);
  }

  /** The parts of a damaged fight that are still valid. */
  salvage(): Partial<StoredFight> {
    const parts = Object.entries(parsed(v.looseObject({}), this.book) ?? {});
    const anyParts = v.partial(storedFightSchema);
    return v.parse(anyParts, Object.fromEntries(parts.filter(([key, value]) => v.is(anyParts, { [key]: value }))));
  }

  envelopesOf(userId: string): Envelope<GmCommand>[] {
    return parsed(gmEnvelopes, this.orders?.[userId]) ?? [];
  }
}

export class FighterModel extends TypeDataModel<Schema, Combatant> {
  static override defineSchema(): Schema {
    return { format: format(), draft: text(), requests: text() };
  }

  declare draft?: string;
  declare requests?: string;

  get envelopes(): Envelope<PlayerCommand>[] {
    return parsed(playerEnvelopes, this.requests, MOST_TEXT) ?? [];
  }

  draftFor(round: number): Draft | undefined {
    const saved = parsed(savedDraftSchema, this.draft, MOST_TEXT);
    return saved?.round === round ? saved.draft : undefined;
  }
}

/** A round's card, or a card of the GM's damage. */
export class CardModel extends TypeDataModel<Schema, ChatMessage> {
  static override defineSchema(): Schema {
    return { format: format(), combat: text(), round: whole(0), data: text() };
  }

  declare format: number;
  declare combat: string;
  declare round: number;
  declare data: string;

  /** Null if the card is damaged, from a later version, or not by a GM (a player can post any message type). */
  read(): CardData | null {
    return (this.format <= DATA_FORMAT && this.parent.author?.isGM && parsed(cardSchema, this.data)) || null;
  }
}

function modelOf<Model>(
  type: abstract new (...args: never[]) => Model,
  document?: { system: unknown } | null,
): Model | null {
  return document?.system instanceof type ? document.system : null;
}

export const fightModel = (combat?: Combat | null): FightModel | null => modelOf(FightModel, combat);
export const fighterModel = (combatant?: Combatant | null): FighterModel | null => modelOf(FighterModel, combatant);
export const cardModel = (message?: ChatMessage | null): CardModel | null => modelOf(CardModel, message);
