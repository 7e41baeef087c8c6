import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import type { Order, Request } from "../../data/fight/orders.ts";
import { fightOptions } from "../../data/fight/settings.ts";
import { awaited } from "../../rules/combat/declare.ts";
import { isRuling, nextLedger, openLedger, withPool, withRound } from "../../rules/combat/ledger.ts";
import { readDeclaration } from "../../rules/combat/record-check.ts";
import { refusal } from "../../rules/combat/refusals.ts";
import { fighterIn, findFighter } from "../../rules/combat/state.ts";
import { summarizeBlow } from "../../rules/combat/summary.ts";
import type { PoolRoll } from "../../rules/dice/pool.ts";
import { RulesError } from "../../rules/errors.ts";
import type { Id } from "../../rules/fighter.ts";
import { RESOLVE } from "../../rules/undo/history.ts";
import { commit, commitRun, mayTakeBack, reopen } from "../declaring.ts";
import { momentOf } from "../lookup.ts";
import type { Session } from "../session.ts";
import { rollPools, rollRage } from "./pools.ts";
import { makeRolls } from "./saves.ts";
import { overrule, undoBlow, undoResolve } from "./undo.ts";

/** Carries out what a fighter's owner has asked, or throws a `RulesError`. */
export async function serveRequest(session: Session, id: Id, request: Request, byGm: boolean): Promise<void> {
  const { turn } = fighterIn(session.fight, id);
  delete session.seat(id).refusal;
  switch (request.type) {
    case "roll":
      // A latecomer joins a round in progress only when the GM says so.
      if (!byGm && session.ledger.stage !== "roll" && !turn.roll) throw refusal("wrongPhase", id);
      return rollPools(session, [id]);
    case "rage":
      return request.taken === turn.rageDice ? rollRage(session, id) : undefined;
    case "keep":
      session.seat(id).kept = true;
      return;
    case "commit":
      return commit(
        session,
        { declaration: { ...readDeclaration(request.declaration), by: id }, outlook: request.outlook },
        byGm,
      );
    case "takeBack":
      if (mayTakeBack(session, id)) return reopen(session, id);
      if (turn.declaration) throw new RulesError("Someone has committed since.", "tooLateToTakeBack");
      return;
    case "answer":
      return makeRolls(session, (ask) => ask.fighter === id && ask.purpose === request.purpose);
  }
}

/** A fight begins with the actors and the house rules as they are now. Dice rolled ahead stay where those allow it. */
async function begin(session: Session): Promise<void> {
  const { book, roster } = session;
  if (book.begun) return;
  const { rolls } = session.ledger.round;
  await session.edit(openLedger(roster.fighters, fightOptions()));
  for (const [id, pool] of Object.entries(rolls)) {
    const fits = async (dice: PoolRoll): Promise<boolean> =>
      !(await session.attempt(() => session.edit(withPool(session.ledger, id, dice))));
    if (await fits(pool)) continue;
    const lost = (await fits({ faces: pool.faces })) ? "Rage" : "Pool";
    book.seats[id] = {};
    notify("warn", t(`IRON.Table.Lost${lost}`, { name: fighterIn(session.fight, id).stats.name ?? "" }));
  }
  book.begun = true;
}

async function nextRound(session: Session): Promise<void> {
  const { spare } = session.book;
  const ledger = nextLedger(session.ledger);
  const { tieBreaks, saves, dice } = spare[ledger.number] ?? {};
  delete spare[session.ledger.number];
  session.startRound(ledger);
  await session.edit(withRound(ledger, { tieBreaks, saves, dice }));
}

/** The one next thing that a GM can make happen. */
async function proceed(session: Session): Promise<void> {
  const { book, fight, ledger } = session;
  if (!book.begun) return begin(session);
  if (fight.phase === "roll") return session.edit({ ...ledger, stage: "declare" });
  if (fight.phase === "aftermath") return makeRolls(session);
  if (fight.phase === "closed") return nextRound(session);
  if (awaited(fight) !== null) return commitRun(session);
  await session.edit({ ...ledger, stage: "resolved" });
  book.card = foundry.utils.randomID();
  session.cause = RESOLVE;
}

/** Each step is stored before the next, so that the round's card is posted as usual. */
async function finishRound(session: Session, order: Extract<Order, { type: "finishRound" }>): Promise<void> {
  const before = momentOf(session.fight);
  if (order.round !== session.fight.round) return;
  await proceed(session);
  if (order.round === session.fight.round && momentOf(session.fight) !== before) session.book.todo.push(order);
}

async function dealDamage(
  session: Session,
  { card, fighters, amount, tags }: Extract<Order, { type: "damage" }>,
): Promise<void> {
  const targets = fighters.filter((id) => findFighter(session.fight, id));
  if (!targets.length) throw refusal("noSuchFighter", null);
  for (const fighter of targets) await session.happen({ type: "damage", fighter, amount, tags, id: card });
  const summary = summarizeBlow(session.ledger, card);
  session.cards.push({
    id: card,
    data: { combat: session.combat.id, summary, actors: session.book.actors, changes: [] },
  });
  session.cause = card;
}

/** Carries out what a GM has asked, or throws a `RulesError`. */
export async function serveOrder(session: Session, order: Order): Promise<void> {
  const { book, fight } = session;
  if ("moment" in order && order.moment !== momentOf(fight)) return;
  switch (order.type) {
    case "act":
      return serveRequest(session, order.fighter, order.request, true);
    case "begin":
      return begin(session);
    case "rollFor":
      return rollPools(session, order.fighters, order.again);
    case "proceed":
      return proceed(session);
    case "finishRound":
      return finishRound(session, order);
    case "undo":
      return undoResolve(session);
    case "standIn":
      book.seats[order.fighter] = { kept: true, standIn: order.how };
      return;
    case "reopen":
      return reopen(session, order.fighter);
    case "event":
      return isRuling(order.event) ? overrule(session, order.event) : session.happen(order.event);
    case "damage":
      return dealDamage(session, order);
    case "retract":
      return undoBlow(session, order.card);
    case "side":
      book.sides[order.fighter] = order.side;
      return;
    case "arrange":
      Object.assign(book, order.choices);
      return;
  }
}
