/** The active GM's client alone writes a fight. Every other client leaves an envelope, and this serves it. */
import { showRoll } from "../../compat/dice-so-nice.ts";
import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { isReplaced, isWriter, reclaimWriting } from "../../compat/writer.ts";
import type { StoredFight } from "../../data/fight/stored-fight.ts";
import { fightModel } from "../../data/fight/models.ts";
import type { Envelope, GmCommand } from "../../data/fight/commands.ts";
import { whenMigrated } from "../../data/migrations/world.ts";
import { runAutopilot } from "../autopilot.ts";
import { reopenDisarmed } from "../declaring.ts";
import { serve, takeGmCommand, takePlayerCommand, type WriterJob } from "./jobs.ts";
import { enqueue, reportFault } from "../queue.ts";
import { blankFight, readRoster } from "../roster.ts";
import { Transaction } from "../transaction.ts";
import { currentFight, finishPlan, forgetStored, mayWrite, refreshCard, store } from "./storing.ts";

const AUTOPILOT: WriterJob = { serve: runAutopilot };

function hasCommands(combat: Combat, book: StoredFight): boolean {
  return !!(takePlayerCommand(combat, book) ?? takeGmCommand(combat, book));
}

/** Most encounters in a world are only prepared. Until somebody asks something of one, it is left as it is. */
function isDormant(combat: Combat): boolean {
  if (fightModel(combat)?.book || combat.round > 0) return false;
  return !hasCommands(combat, blankFight(combat, { fighters: [], actors: {} }));
}

/** Serves all the players' requests that are waiting, or else one order, since an order may leave the round. */
async function handleCommands(transaction: Transaction, own?: Envelope<GmCommand>): Promise<void> {
  const { combat, book } = transaction;
  const nextRequest = (): WriterJob | undefined => (book.todo.length ? undefined : takePlayerCommand(combat, book));
  const first = nextRequest();
  for (let request = first; request; request = nextRequest()) {
    await serve(transaction, request);
    await serve(transaction, AUTOPILOT);
  }
  if (first) return;
  const order = takeGmCommand(combat, book, own);
  if (order) await serve(transaction, order);
  await serve(transaction, AUTOPILOT);
}

/** One transaction: catch up with the actors, serve envelopes, go on as far as possible, store. True if more may follow. */
async function runTransaction(combat: Combat, own?: Envelope<GmCommand>): Promise<boolean> {
  if (!mayWrite(combat) || fightModel(combat)?.isNewer !== false || (!own && isDormant(combat))) return false;
  const text = fightModel(combat)?.book;
  const { book, mended } = currentFight(combat);
  if (!(await finishPlan(combat, book))) return false;
  const basis = { text, card: book.card, isDamaged: !!mended };
  const transaction = new Transaction(combat, book, readRoster(combat, book.sides));

  // News of a resolved round is stored by itself: it must reach the round's card before an order leaves the round.
  const isBusy = (await transaction.sync()) && transaction.ledger.stage === "resolved";
  if (transaction.restarted || mended)
    notify("warn", t(`IRON.Table.Mended.${transaction.restarted ? "round" : mended}`));
  await serve(transaction, { serve: reopenDisarmed });
  if (!isBusy) {
    await refreshCard(transaction);
    await handleCommands(transaction, own);
  }

  const outcome = await store(transaction, basis);
  if (outcome === "stored") {
    for (const roll of transaction.shown) showRoll(roll);
    await finishPlan(combat, transaction.book);
  }
  return outcome !== "unchanged";
}

async function drainCommands(combat: Combat, own?: Envelope<GmCommand>): Promise<void> {
  await whenMigrated();
  while (await runTransaction(combat, own));
}

/** How long a request may wait before a replaced page takes it that the one in its place has closed, in milliseconds. */
const PATIENCE = 3000;

function reclaimIfUnserved(): void {
  for (const combat of game.user.isActiveGM ? game.combats.contents : []) {
    const text = fightModel(combat)?.book;
    if (!hasCommands(combat, currentFight(combat).book)) continue;
    setTimeout(() => {
      if (game.combats.has(combat.id ?? "") && fightModel(combat)?.book === text) void reclaimWriting();
    }, PATIENCE);
  }
}

let waking = false;

/** Something may have changed: looks at every fight, once, after whatever is being written now. */
export function wakeWriter(): void {
  if (isReplaced()) reclaimIfUnserved();
  if (!isWriter()) return forgetStored();
  if (waking || !game.ready) return;
  waking = true;
  void enqueue(async () => {
    waking = false;
    for (const combat of game.combats.contents) await drainCommands(combat).catch(reportFault);
  });
}

/** Serves the active GM's own order, after the envelopes already waiting. False if this client is not, or no longer, it. */
export async function handleOwnCommand(combat: Combat, order: Envelope<GmCommand>): Promise<boolean> {
  await drainCommands(combat, order);
  return isWriter();
}
