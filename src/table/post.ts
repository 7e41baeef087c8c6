/** How any client sends a command to the writer. */
import { writable } from "../compat/writable.ts";
import { reclaimWriting } from "../compat/writer.ts";
import { fighterModel, fightModel } from "../data/fight/models.ts";
import {
  isDue,
  isTimeless,
  MOST_ENVELOPES,
  type Envelope,
  type GmCommand,
  type PlayerCommand,
} from "../data/fight/commands.ts";
import type { Id } from "../rules/model/values.ts";
import { tableOf, type Table } from "./lookup.ts";
import { enqueue } from "./queue.ts";
import { handleOwnCommand } from "./writer/writer.ts";

function unhandled<Body>({ book }: Table, sender: string, envelopes: Envelope<Body>[] = []): Envelope<Body>[] {
  return envelopes.filter((envelope) => isDue(envelope, book) && !book.served[sender]?.includes(envelope.id));
}

/** A fighter's commands that no GM has handled yet. */
export function waitingCommands(table: Table, fighter: Id): Envelope<PlayerCommand>[] {
  return unhandled(table, fighter, fighterModel(table.combat.combatants.get(fighter))?.envelopes);
}

function envelopeFor<Body>(combat: Combat, body: Body): Envelope<Body> {
  return { id: foundry.utils.randomID(8), round: tableOf(combat)?.fight.round ?? 1, body };
}

function withEnvelope<Body>(waiting: Envelope<Body>[], envelope: Envelope<Body>): string {
  return JSON.stringify([...waiting, envelope].slice(-MOST_ENVELOPES));
}

/** For GMs. Players cannot write to the Combat, so a command stored there can be trusted. */
export function sendGmCommand(combat: Combat, order: GmCommand): Promise<void> {
  const envelope = { ...envelopeFor(combat, order), ...(isTimeless(order) && { round: undefined }) };
  return enqueue(async () => {
    await reclaimWriting();
    // The writer handles its own command directly. It is queued only if another tab takes over before it is stored.
    if (await handleOwnCommand(combat, envelope)) return;
    const table = game.combats.has(combat.id ?? "") && tableOf(combat);
    if (!table) return;
    const { id } = game.user;
    const waiting = unhandled(table, id, fightModel(combat)?.envelopesOf(id));
    await writable(combat).update({ [`system.orders.${id}`]: withEnvelope(waiting, envelope) });
  });
}

/** For a fighter's owner. A player's command is queued on their Combatant, so it outlasts a reload or an absent GM. */
export function sendPlayerCommand(combat: Combat, fighter: Id, request: PlayerCommand): Promise<void> {
  if (game.user.isGM) return sendGmCommand(combat, { type: "act", fighter, request });
  const envelope = envelopeFor(combat, request);
  return enqueue(async () => {
    const table = game.combats.has(combat.id ?? "") && tableOf(combat);
    const combatant = combat.combatants.get(fighter);
    if (!table || !combatant?.isOwner) return;
    const waiting = waitingCommands(table, fighter);
    // Ignore a repeated click.
    if (JSON.stringify(waiting.at(-1)?.body) === JSON.stringify(request)) return;
    await writable(combatant).update({ "system.requests": withEnvelope(waiting, envelope) });
  });
}
