/**
 * Takes a press of a damage card's Undo to the writer, so that two GMs never replay the same cards at once. In a fight
 * it is a command. Outside one it is a flag on the card, which players cannot write.
 */
import { refusalText } from "../compat/i18n.ts";
import { notify } from "../compat/notify.ts";
import { isReplaced, isWriter, RECLAIM_AFTER, reclaimWriting } from "../compat/writer.ts";
import { SYSTEM_ID } from "../constants.ts";
import { RulesError } from "../rules/errors.ts";
import { cardIn, putCards, type FightCard } from "./cards.ts";
import { applyPlan, vetoedFighters } from "./changes/apply.ts";
import { runningTables, type Table } from "./lookup.ts";
import { sendGmCommand } from "./post.ts";
import { enqueue } from "./queue.ts";
import { planUndo } from "./undo.ts";

/** The id of the GM who waits for this card to be undone, or "". */
export function undoAsker(message: ChatMessage): string {
  return (message.author?.isGM && message.getFlag(SYSTEM_ID, "undoFor")) || "";
}

/** The running fight that the damage was dealt in, or that a target is now in. */
function tableFor({ data: { combat, actors, summary } }: FightCard): Table | undefined {
  const targets = summary.happenings.map(({ fighter }) => actors[fighter]);
  const tables = runningTables();
  return (
    tables.find((running) => running.combat.id === combat) ??
    tables.find(({ book }) => Object.values(book.actors).some((uuid) => targets.includes(uuid)))
  );
}

/** Actors are written first and record the change id, then the cards at once, so a retry finishes a failed undo. */
async function undoOutsideFight(card: string, asker: string): Promise<void> {
  try {
    const undoing = await planUndo(card);
    if (!undoing) return;
    const plan = { id: `${card}-undo`, changes: undoing.changes };
    await applyPlan(plan);
    if (!vetoedFighters(plan).length) await putCards(undoing.cards);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    if (asker === game.user.id) return notify("warn", refusalText(error));
    const content = foundry.utils.escapeHTML(refusalText(error));
    await foundry.documents.ChatMessage.implementation.create({ content, whisper: [asker] });
  }
}

async function undoFor(message: ChatMessage, asker: string): Promise<void> {
  const card = cardIn(message);
  if (!card || card.data.undone) return;
  const table = tableFor(card);
  if (table) await sendGmCommand(table.combat, { type: "retract", card: card.id });
  else if (isWriter()) await enqueue(() => undoOutsideFight(card.id, asker));
  else await askWriter(message);
}

async function askWriter(message: ChatMessage): Promise<void> {
  await message.setFlag(SYSTEM_ID, "undoFor", game.user.id);
  if (isReplaced()) setTimeout(() => undoAsker(message) && void reclaimWriting(), RECLAIM_AFTER);
}

export function undoDamage(message: ChatMessage): Promise<void> {
  return undoFor(message, game.user.id);
}

/** On the writer only: carries out the undos that other GMs have asked for on these cards. */
export async function settleUndos(messages: ChatMessage[] = game.messages.contents): Promise<void> {
  for (const message of messages.filter(undoAsker)) {
    if (!isWriter()) return;
    await undoFor(message, undoAsker(message));
    if (game.messages.has(message.id ?? "")) await message.setFlag(SYSTEM_ID, "undoFor", "");
  }
}
