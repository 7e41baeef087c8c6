/** How any client asks for something to happen in a fight. */
import { reclaimWriting } from "../compat/writer.ts";
import { fighterModel, fightModel } from "../data/fight/models.ts";
import { isDue, isTimeless, MOST_LETTERS, type Letter, type Order, type Request } from "../data/fight/orders.ts";
import type { Id } from "../rules/fighter.ts";
import { writable } from "./foundry.ts";
import { tableOf, type Table } from "./lookup.ts";
import { enqueue } from "./queue.ts";
import { serveOwnOrder } from "./writer/writer.ts";

function unserved<Body>({ book }: Table, sender: string, letters: Letter<Body>[] = []): Letter<Body>[] {
  return letters.filter((letter) => isDue(letter, book) && !book.served[sender]?.includes(letter.id));
}

/** The requests of a fighter that no GM has served yet. */
export function waitingRequests(table: Table, fighter: Id): Letter<Request>[] {
  return unserved(table, fighter, fighterModel(table.combat.combatants.get(fighter))?.letters);
}

function letterFor<Body>(combat: Combat, body: Body): Letter<Body> {
  return { id: foundry.utils.randomID(8), round: tableOf(combat)?.fight.round ?? 1, body };
}

function withLetter<Body>(waiting: Letter<Body>[], letter: Letter<Body>): string {
  return JSON.stringify([...waiting, letter].slice(-MOST_LETTERS));
}

/** For GMs. Players cannot write to the Combat, so what stands there is a GM's word. */
export function sendOrder(combat: Combat, order: Order): Promise<void> {
  const letter = { ...letterFor(combat, order), ...(isTimeless(order) && { round: undefined }) };
  return enqueue(async () => {
    await reclaimWriting();
    // The active GM needs no letter, unless another takes over before the order is safely stored.
    if (await serveOwnOrder(combat, letter)) return;
    const table = game.combats.has(combat.id ?? "") && tableOf(combat);
    if (!table) return;
    const { id } = game.user;
    const waiting = unserved(table, id, fightModel(combat)?.lettersOf(id));
    await writable(combat).update({ [`system.orders.${id}`]: withLetter(waiting, letter) });
  });
}

/** For a fighter's owner. A player's request waits on their own Combatant, and so outlasts a reload or an absent GM. */
export function sendRequest(combat: Combat, fighter: Id, request: Request): Promise<void> {
  if (game.user.isGM) return sendOrder(combat, { type: "act", fighter, request });
  const letter = letterFor(combat, request);
  return enqueue(async () => {
    const table = game.combats.has(combat.id ?? "") && tableOf(combat);
    const combatant = combat.combatants.get(fighter);
    if (!table || !combatant?.isOwner) return;
    const waiting = waitingRequests(table, fighter);
    // An impatient second click asks nothing new.
    if (JSON.stringify(waiting.at(-1)?.body) === JSON.stringify(request)) return;
    await writable(combatant).update({ "system.requests": withLetter(waiting, letter) });
  });
}
