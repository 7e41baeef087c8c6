/** Which letter the writer serves next, and what becomes of one that cannot be served. */
import { refusalText } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import type { Book } from "../../data/fight/book.ts";
import { fighterModel, fightModel } from "../../data/fight/models.ts";
import { isDue, MOST_LETTERS, type Letter, type Order } from "../../data/fight/orders.ts";
import { findFighter } from "../../rules/combat/state.ts";
import { RulesError } from "../../rules/errors.ts";
import { reportFault } from "../queue.ts";
import { serveOrder, serveRequest } from "./serving.ts";
import type { Session } from "../session.ts";

/** Something to serve, and the fighter or the GM to tell if it is refused. */
export interface Job {
  serve(session: Session): Promise<void>;
  fighter?: string;
  user?: string;
}

function orderJob(order: Order, user?: string): Job {
  const fighter = order.type === "act" ? order.fighter : undefined;
  return { serve: (session) => serveOrder(session, order), fighter, user };
}

/** Takes the first letter not yet served. One written in another round is served by doing nothing. */
function takeLetter<Body>(
  book: Book,
  sender: string,
  letters: Letter<Body>[],
  job: (body: Body) => Job,
): Job | undefined {
  const served = book.served[sender] ?? [];
  const letter = letters.find(({ id }) => !served.includes(id));
  if (!letter) return undefined;
  const stillThere = served.filter((id) => letters.some((other) => other.id === id));
  book.served[sender] = [...stillThere, letter.id].slice(-MOST_LETTERS - 1);
  return isDue(letter, book) ? job(letter.body) : { serve: () => Promise.resolve() };
}

/** Takes a player's request, and marks its letter as served. */
export function takeRequest(combat: Combat, book: Book): Job | undefined {
  for (const combatant of combat.combatants.contents) {
    const fighter = combatant.id ?? "";
    const job = takeLetter(book, fighter, fighterModel(combatant)?.letters ?? [], (request) => {
      return { serve: (session) => serveRequest(session, fighter, request, false), fighter };
    });
    if (job) return job;
  }
  return undefined;
}

/** Takes a GM's order: one that an earlier order has left, another GM's, or last `own`, the active GM's. */
export function takeOrder(combat: Combat, book: Book, own?: Letter<Order>): Job | undefined {
  const left = book.todo.shift();
  if (left) return orderJob(left);
  const lettersOf = (gm: string): Letter<Order>[] => fightModel(combat)?.lettersOf(gm) ?? [];
  for (const { id } of game.users.contents) {
    const job = takeLetter(book, id, lettersOf(id), (order) => orderJob(order, id));
    if (job) return job;
  }
  return own && takeLetter(book, game.user.id, [...lettersOf(game.user.id), own], orderJob);
}

/** A job that fails, for whatever reason, changes nothing and is not tried again. */
export async function serve(session: Session, job: Job): Promise<void> {
  const failed = await session.attempt(() => job.serve(session));
  if (!failed) return;
  if (!(failed.error instanceof RulesError)) return reportFault(failed.error);
  const { code, data, message } = failed.error;
  if (job.fighter && findFighter(session.fight, job.fighter))
    session.seat(job.fighter).refusal = { code, data, message };
  else if (job.user) session.notices.push({ type: "refused", user: job.user, refusal: { code, data, message } });
  else notify("warn", refusalText(failed.error));
}
