/** The active GM's client alone writes a fight. Every other client leaves a letter, and this serves it. */
import { refusalText, t } from "../compat/i18n.ts";
import { notify } from "../compat/notify.ts";
import { DATA_FORMAT } from "../constants.ts";
import type { Book } from "../data/fight/book.ts";
import { fighterModel, fightModel, type FightModel } from "../data/fight/models.ts";
import { MOST_LETTERS, type Letter, type Order } from "../data/fight/orders.ts";
import { whenMigrated } from "../data/migrations/world.ts";
import { findFighter } from "../rules/combat/state.ts";
import { RulesError } from "../rules/errors.ts";
import { applyPlan } from "./apply.ts";
import { runAutopilot } from "./autopilot.ts";
import { putCard } from "./cards.ts";
import { actorAt, writable } from "./foundry.ts";
import { tableOf } from "./lookup.ts";
import { enqueue } from "./queue.ts";
import { postMadeRolls } from "./rolling.ts";
import { blankBook, isGmRun, readRoster } from "./roster.ts";
import { serveOrder, serveRequest } from "./serving.ts";
import { roundCard, Session } from "./session.ts";

function mayWrite(combat: Combat): boolean {
  return game.user.isActiveGM && game.combats.has(combat.id ?? "");
}

/** Does what the stored plan has left undone. False if this client stopped being the writer first. */
export async function finishPlan(combat: Combat, allowed: () => boolean): Promise<boolean> {
  const model = fightModel(combat);
  const table = model?.book ? tableOf(combat) : null;
  const plan = table?.book.plan;
  if (!table || !plan || plan.id === model?.settled) return true;
  if (!(await applyPlan(plan, allowed))) return false;
  for (const id of plan.withdrawn) await game.messages.get(id)?.delete();
  for (const { id, data } of plan.cards) await putCard(id, data);
  if (table.book.card) await putCard(table.book.card, roundCard(table));
  if (mayWrite(combat)) await writable(combat).update({ "system.settled": plan.id });
  return allowed();
}

/** Something to serve, and the fighter to tell if it is refused. */
interface Job {
  serve(session: Session): Promise<void>;
  fighter?: string;
}

function orderJob(order: Order): Job {
  return { serve: (session) => serveOrder(session, order), fighter: order.type === "act" ? order.fighter : undefined };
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
  book.served[sender] = [...stillThere, letter.id].slice(-MOST_LETTERS);
  return letter.round === book.ledger.number ? job(letter.body) : { serve: () => Promise.resolve() };
}

function nextJob(combat: Combat, model: FightModel, book: Book): Job | undefined {
  const left = book.todo.shift();
  if (left) return orderJob(left);
  for (const combatant of combat.combatants.contents) {
    const fighter = combatant.id ?? "";
    const job = takeLetter(book, fighter, fighterModel(combatant)?.letters ?? [], (request) => {
      return { serve: (session) => serveRequest(session, fighter, request, false), fighter };
    });
    if (job) return job;
  }
  for (const gm of Object.keys(model.orders ?? {})) {
    const job = takeLetter(book, gm, model.lettersOf(gm), orderJob);
    if (job) return job;
  }
  return undefined;
}

async function serve(session: Session, job: Job): Promise<void> {
  try {
    await job.serve(session);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const { code, data, message } = error;
    if (job.fighter && findFighter(session.fight, job.fighter))
      session.seat(job.fighter).refusal = { code, data, message };
    else notify("warn", refusalText(error));
  }
}

/** Foundry's own round and initiative only mirror the book, and are put back if anyone changes them. */
function mirror({ combat, book, fight }: Session): Record<string, unknown> {
  const round = book.begun ? fight.round : 0;
  const combatants = combat.combatants.contents.flatMap(({ id, initiative: shown }) => {
    const turn = findFighter(fight, id ?? "")?.turn;
    const initiative = turn?.roll ? turn.initiative : null;
    return initiative === shown ? [] : [{ _id: id, initiative }];
  });
  const misplaced = combat.round !== round || (book.begun && combat.turn !== null);
  return { ...(misplaced && { round, turn: null }), ...(combatants.length > 0 && { combatants }) };
}

async function store(session: Session, stored: string | undefined): Promise<boolean> {
  const { combat, book, cards, withdrawn } = session;
  const changes = session.reversal ?? session.changes();
  const resolved = book.ledger.stage === "resolved";
  if (!session.reversal) book.changes.push(...changes.map((change) => ({ ...change, resolved })));
  const update = mirror(session);
  if (changes.length || cards.length || JSON.stringify(book) !== stored) {
    const id = `${combat.id}-${++book.revision}`;
    book.plan =
      resolved || changes.length || cards.length || withdrawn.length ? { id, changes, cards, withdrawn } : null;
    Object.assign(update, { "system.format": DATA_FORMAT, "system.book": JSON.stringify(book) });
  }
  // Another GM may have written while the dice were being rolled.
  if (!Object.keys(update).length || !mayWrite(combat) || fightModel(combat)?.book !== stored) return false;
  await writable(combat).update(update, { turnEvents: false });
  return fightModel(combat)?.book !== stored;
}

/** One sitting: catch up with the actors, serve one letter, go on as far as possible, store. True if it wrote. */
async function sit(combat: Combat, own?: Letter<Order>): Promise<boolean> {
  if (!mayWrite(combat) || !(await finishPlan(combat, () => mayWrite(combat)))) return false;
  const model = fightModel(combat);
  if (!model || model.isNewer) return false;
  const stored = model.book;
  const known = model.read();
  const roster = readRoster(combat, known?.sides);
  const book = known ?? blankBook(roster);
  const ownJob = own?.round === book.ledger.number ? orderJob(own.body) : undefined;
  const job = ownJob ?? nextJob(combat, model, book);
  // An encounter that a module or macro has started by its round alone is begun here.
  const started = !known && combat.round > 0;
  if (!known && !job && !started) return false;
  book.begun ||= started;

  const session = new Session(combat, book, roster);
  if (session.restarted) notify("warn", t("IRON.Board.Restarted"));
  await session.sync();
  if (job) await serve(session, job);
  if (!session.reversal) await runAutopilot(session);
  if (!(await store(session, stored))) return false;
  await finishPlan(combat, () => mayWrite(combat));
  await postMadeRolls(session.made, ({ fighter }) => {
    const stats = findFighter(session.fight, fighter)?.stats;
    const open = !isGmRun(combat, fighter) && !stats?.hidden;
    return { name: stats?.name ?? "", actor: actorAt(book.actors[fighter]), open };
  });
  return true;
}

async function tend(combat: Combat): Promise<void> {
  while (await sit(combat));
}

let waking = false;

/** Something may have changed: looks at every fight, once, after whatever is being written now. */
export function wakeWriter(): void {
  if (waking || !game.ready || !game.user.isActiveGM) return;
  waking = true;
  void enqueue(async () => {
    waking = false;
    await whenMigrated();
    for (const combat of game.combats.contents) await tend(combat);
  });
}

/** The active GM's own orders need no letter. Letters already waiting are served first. */
export function serveOwnOrder(combat: Combat, order: Letter<Order>): Promise<void> {
  return enqueue(async () => {
    await whenMigrated();
    await tend(combat);
    if (await sit(combat, order)) await tend(combat);
  });
}
