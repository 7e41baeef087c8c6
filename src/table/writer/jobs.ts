/** Picks the writer's next command, and handles one that fails. */
import { refusalText } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import type { StoredFight } from "../../data/fight/stored-fight.ts";
import { fighterModel, fightModel } from "../../data/fight/models.ts";
import { isDue, MOST_ENVELOPES, type Envelope, type GmCommand } from "../../data/fight/commands.ts";
import { findFighter } from "../../rules/combat/state.ts";
import { RulesError } from "../../rules/errors.ts";
import { reportFault } from "../queue.ts";
import { handleGmCommand, handlePlayerCommand } from "./handlers.ts";
import type { Transaction } from "../transaction.ts";

/** A command to run, and the fighter or the GM to tell if it is refused. */
export interface WriterJob {
  run(transaction: Transaction): Promise<void>;
  fighter?: string;
  user?: string;
}

function gmCommandJob(order: GmCommand, user?: string): WriterJob {
  const fighter = order.type === "act" ? order.fighter : undefined;
  return { run: (transaction) => handleGmCommand(transaction, order), fighter, user };
}

/** Takes the first unhandled envelope and marks it as handled. One sent in another round gives a no-op job. */
function takeEnvelope<Body>(
  book: StoredFight,
  sender: string,
  envelopes: Envelope<Body>[],
  job: (body: Body) => WriterJob,
): WriterJob | undefined {
  const served = book.served[sender] ?? [];
  const envelope = envelopes.find(({ id }) => !served.includes(id));
  if (!envelope) return undefined;
  const stillThere = served.filter((id) => envelopes.some((other) => other.id === id));
  book.served[sender] = [...stillThere, envelope.id].slice(-MOST_ENVELOPES - 1);
  return isDue(envelope, book) ? job(envelope.body) : { run: () => Promise.resolve() };
}

/** Takes the next player command, and marks its envelope as handled. */
export function takePlayerCommand(combat: Combat, book: StoredFight): WriterJob | undefined {
  for (const combatant of combat.combatants.contents) {
    const fighter = combatant.id ?? "";
    const job = takeEnvelope(book, fighter, fighterModel(combatant)?.envelopes ?? [], (request) => {
      return { run: (transaction) => handlePlayerCommand(transaction, fighter, request, false), fighter };
    });
    if (job) return job;
  }
  return undefined;
}

/** Takes the next GM command: first a follow-up in `todo`, then another GM's, and last `own`, the writer's. */
export function takeGmCommand(combat: Combat, book: StoredFight, own?: Envelope<GmCommand>): WriterJob | undefined {
  const left = book.todo.shift();
  if (left) return gmCommandJob(left);
  const envelopesOf = (gm: string): Envelope<GmCommand>[] => fightModel(combat)?.envelopesOf(gm) ?? [];
  for (const { id } of game.users.contents) {
    const job = takeEnvelope(book, id, envelopesOf(id), (order) => gmCommandJob(order, id));
    if (job) return job;
  }
  return own && takeEnvelope(book, game.user.id, [...envelopesOf(game.user.id), own], gmCommandJob);
}

/** A job that fails, for whatever reason, changes nothing and is not tried again. */
export async function runJob(transaction: Transaction, job: WriterJob): Promise<void> {
  const failed = await transaction.attempt(() => job.run(transaction));
  if (!failed) return;
  if (!(failed.error instanceof RulesError)) return reportFault(failed.error);
  const { code, data, message } = failed.error;
  if (job.fighter && findFighter(transaction.fight, job.fighter))
    transaction.seat(job.fighter).refusal = { code, data, message };
  else if (job.user) transaction.notices.push({ type: "refused", user: job.user, refusal: { code, data, message } });
  else notify("warn", refusalText(failed.error));
}
