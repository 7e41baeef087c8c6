/** The active GM's client alone writes a fight. Every other client leaves a letter, and this serves it. */
import { showRoll } from "../../compat/dice-so-nice.ts";
import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { fightModel } from "../../data/fight/models.ts";
import type { Letter, Order } from "../../data/fight/orders.ts";
import { whenMigrated } from "../../data/migrations/world.ts";
import { findFighter } from "../../rules/combat/state.ts";
import { runAutopilot } from "../autopilot.ts";
import { actorAt } from "../foundry.ts";
import { serve, takeOrder, takeRequest, type Job } from "./jobs.ts";
import { enqueue, reportFault } from "../queue.ts";
import { postMadeRolls } from "../rolling.ts";
import { blankBook, isGmRun, readRoster } from "../roster.ts";
import { Session } from "../session.ts";
import { currentBook, finishPlan, forgetStored, mayWrite, refreshCard, store } from "./storing.ts";

const AUTOPILOT: Job = { serve: runAutopilot };

async function showRolls({ combat, book, fight, made, shown }: Session): Promise<void> {
  for (const roll of shown) showRoll(roll);
  await postMadeRolls(made, ({ fighter }) => {
    const stats = findFighter(fight, fighter)?.stats;
    const open = !isGmRun(combat, fighter) && !stats?.hidden;
    return { name: stats?.name ?? "", actor: actorAt(book.actors[fighter]), open };
  });
}

/** Most encounters in a world are only prepared. Until somebody asks something of one, it is left as it is. */
function isDormant(combat: Combat): boolean {
  if (fightModel(combat)?.book || combat.round > 0) return false;
  const book = blankBook(combat, { fighters: [], actors: {} });
  return !takeRequest(combat, book) && !takeOrder(combat, book);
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
  // After an undo the actors are not yet as the round says.
  if (!session.reversal) await serve(session, AUTOPILOT);
}

/** One sitting: catch up with the actors, serve letters, go on as far as possible, store. True if more may follow. */
async function sit(combat: Combat, own?: Letter<Order>): Promise<boolean> {
  if (!mayWrite(combat) || fightModel(combat)?.isNewer !== false || (!own && isDormant(combat))) return false;
  if (!(await finishPlan(combat, currentBook(combat)))) return false;
  const known = currentBook(combat);
  const basis = { text: fightModel(combat)?.book, card: known?.card ?? null };
  const roster = readRoster(combat, known?.sides);
  const session = new Session(combat, known ?? blankBook(combat, roster), roster);

  // News of a resolved round is stored by itself: it must reach the round's card before an order leaves the round.
  const isBusy = (await session.sync()) && session.ledger.stage === "resolved";
  if (session.restarted) notify("warn", t("IRON.Board.Restarted"));
  if (!isBusy) {
    await refreshCard(session);
    await serveLetters(session, own);
  }

  const outcome = await store(session, basis);
  if (outcome === "stored") {
    await finishPlan(combat, session.book);
    await showRolls(session);
  }
  return outcome !== "unchanged";
}

async function tend(combat: Combat, own?: Letter<Order>): Promise<void> {
  await whenMigrated();
  while (await sit(combat, own));
}

let waking = false;

/** Something may have changed: looks at every fight, once, after whatever is being written now. */
export function wakeWriter(): void {
  if (!game.user.isActiveGM) return forgetStored();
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
  return game.user.isActiveGM;
}
