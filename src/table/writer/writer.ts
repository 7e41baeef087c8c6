/** The active GM's client alone writes a fight. Every other client leaves a letter, and this serves it. */
import { showRoll } from "../../compat/dice-so-nice.ts";
import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { isReplaced, isWriter, reclaimWriting } from "../../compat/writer.ts";
import type { Book } from "../../data/fight/book.ts";
import { fightModel } from "../../data/fight/models.ts";
import type { Letter, Order } from "../../data/fight/orders.ts";
import { whenMigrated } from "../../data/migrations/world.ts";
import { runAutopilot } from "../autopilot.ts";
import { reopenDisarmed } from "../declaring.ts";
import { serve, takeOrder, takeRequest, type Job } from "./jobs.ts";
import { enqueue, reportFault } from "../queue.ts";
import { blankBook, readRoster } from "../roster.ts";
import { Session } from "../session.ts";
import { currentBook, finishPlan, forgetStored, mayWrite, refreshCard, store } from "./storing.ts";

const AUTOPILOT: Job = { serve: runAutopilot };

function hasLetters(combat: Combat, book: Book): boolean {
  return !!(takeRequest(combat, book) ?? takeOrder(combat, book));
}

/** Most encounters in a world are only prepared. Until somebody asks something of one, it is left as it is. */
function isDormant(combat: Combat): boolean {
  if (fightModel(combat)?.book || combat.round > 0) return false;
  return !hasLetters(combat, blankBook(combat, { fighters: [], actors: {} }));
}

/** Serves all the players' requests that are waiting, or else one order, since an order may leave the round. */
async function serveLetters(session: Session, own?: Letter<Order>): Promise<void> {
  const { combat, book } = session;
  const nextRequest = (): Job | undefined => (book.todo.length ? undefined : takeRequest(combat, book));
  const first = nextRequest();
  for (let request = first; request; request = nextRequest()) {
    await serve(session, request);
    await serve(session, AUTOPILOT);
  }
  if (first) return;
  const order = takeOrder(combat, book, own);
  if (order) await serve(session, order);
  await serve(session, AUTOPILOT);
}

/** One sitting: catch up with the actors, serve letters, go on as far as possible, store. True if more may follow. */
async function sit(combat: Combat, own?: Letter<Order>): Promise<boolean> {
  if (!mayWrite(combat) || fightModel(combat)?.isNewer !== false || (!own && isDormant(combat))) return false;
  const text = fightModel(combat)?.book;
  const { book, mended } = currentBook(combat);
  if (!(await finishPlan(combat, book))) return false;
  const basis = { text, card: book.card, isDamaged: !!mended };
  const session = new Session(combat, book, readRoster(combat, book.sides));

  // News of a resolved round is stored by itself: it must reach the round's card before an order leaves the round.
  const isBusy = (await session.sync()) && session.ledger.stage === "resolved";
  if (session.restarted || mended) notify("warn", t(`IRON.Table.Mended.${session.restarted ? "round" : mended}`));
  await serve(session, { serve: reopenDisarmed });
  if (!isBusy) {
    await refreshCard(session);
    await serveLetters(session, own);
  }

  const outcome = await store(session, basis);
  if (outcome === "stored") {
    for (const roll of session.shown) showRoll(roll);
    await finishPlan(combat, session.book);
  }
  return outcome !== "unchanged";
}

async function tend(combat: Combat, own?: Letter<Order>): Promise<void> {
  await whenMigrated();
  while (await sit(combat, own));
}

/** How long a request may wait before a replaced page takes it that the one in its place has closed, in milliseconds. */
const PATIENCE = 3000;

function reclaimIfUnserved(): void {
  for (const combat of game.user.isActiveGM ? game.combats.contents : []) {
    const text = fightModel(combat)?.book;
    if (!hasLetters(combat, currentBook(combat).book)) continue;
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
    for (const combat of game.combats.contents) await tend(combat).catch(reportFault);
  });
}

/** Serves the active GM's own order, after the letters already waiting. False if this client is not, or no longer, it. */
export async function serveOwnOrder(combat: Combat, order: Letter<Order>): Promise<boolean> {
  await tend(combat, order);
  return isWriter();
}
