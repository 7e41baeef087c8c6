/** The GM's own damage: a trap, a cannon, a good idea. It takes the same road as any blow. */
import type { CardData } from "../data/fight/book.ts";
import { cardModel } from "../data/fight/models.ts";
import { fightOptions } from "../data/fight/settings.ts";
import { openLedger, withRound } from "../rules/combat/ledger.ts";
import type { FightEvent } from "../rules/combat/record.ts";
import { summarize } from "../rules/combat/summary.ts";
import { RulesError } from "../rules/errors.ts";
import type { Id } from "../rules/fighter.ts";
import { applyPlan } from "./changes/apply.ts";
import { putCard } from "./cards.ts";
import { changesBetween, reversal } from "./changes/changes.ts";
import { seatOf } from "./lookup.ts";
import { sendOrder } from "./post.ts";
import { enqueue } from "./queue.ts";
import { answerAll, restoreRolling } from "./rolling.ts";
import { fighterOf } from "./roster.ts";

export interface Damage {
  amount: number;
  tags?: string[];
}

/** By its token, or as a combatant of an encounter that has yet to begin. */
function isHidden(actor: Actor.Implementation): boolean {
  const tokens = actor.token ? [actor.token] : actor.getActiveTokens(false, true);
  const combatants = game.combats.contents.flatMap((combat) => combat.getCombatantsByActor(actor));
  return [...tokens, ...combatants].some(({ hidden }) => hidden);
}

/** Outside a fight a blow is a round of its own, in which nobody acts and any Stomach save is rolled at once. */
async function dealOutsideFight(targets: Actor.Implementation[], { amount, tags }: Damage): Promise<void> {
  const actors: Record<Id, string> = {};
  const fighters = targets.flatMap((actor, index) => {
    const fighter = fighterOf(actor, `target${index}`, "");
    if (!fighter) return [];
    actors[fighter.id] = actor.uuid;
    const name = actor.token?.name ?? actor.name;
    return [
      { ...fighter, name, hidden: isHidden(actor), conditions: undefined, abilities: undefined, morale: undefined },
    ];
  });
  if (!fighters.length) return;
  const events = fighters.map(({ id }): FightEvent => ({ at: "roll", type: "damage", fighter: id, amount, tags }));
  const start = withRound(openLedger(fighters, fightOptions()), { events });
  const { ledger, fight } = await answerAll(await restoreRolling({ ...start, stage: "resolved" }));
  const after = fight.fighters.map(({ stats }) => stats);
  const changes = changesBetween(fighters, after, actors);
  const id = foundry.utils.randomID();
  await applyPlan({ id, changes });
  await putCard(id, { combat: null, summary: summarize(ledger, fight), actors, changes });
}

/** For GMs. Each actor who is in a running fight takes it there, so that it joins the round's record and tally. */
export async function dealDamage(targets: Actor.Implementation[], { amount, tags = [] }: Damage): Promise<void> {
  if (!game.user.isGM) throw new RulesError("Only a GM can deal damage this way.", "gmOnly");
  if (!Number.isSafeInteger(amount) || amount < 0)
    throw new RulesError(`Damage is a whole number of 0 or more, not ${amount}.`, "damageAmount", { amount });
  const clean = tags.map((tag) => tag.trim().toLowerCase());
  const fights = new Map<Combat, Id[]>();
  const outside: Actor.Implementation[] = [];
  for (const actor of new Set(targets)) {
    const seat = seatOf(actor);
    if (seat) fights.set(seat.combat, [...(fights.get(seat.combat) ?? []), seat.fighter.id]);
    else outside.push(actor);
  }
  for (const [combat, fighters] of fights)
    await sendOrder(combat, { type: "damage", card: foundry.utils.randomID(), fighters, amount, tags: clean });
  await enqueue(() => dealOutsideFight(outside, { amount, tags: clean }));
}

async function reverseCard(id: string, data: CardData): Promise<void> {
  await applyPlan({ id: `${id}-undo`, changes: reversal(data.changes) });
  await putCard(id, { ...data, undone: true });
}

export async function undoDamage(message: ChatMessage): Promise<void> {
  const data = cardModel(message)?.read();
  const card = message.id;
  if (!card || !data || data.undone) return;
  const combat = game.combats.get(data.combat ?? "");
  await (combat ? sendOrder(combat, { type: "retract", card }) : enqueue(() => reverseCard(card, data)));
}

/** Meets a seal's condition in the actor's running fight, to act at the round's end. False if it is in none. */
export async function breakSeal(actor: Actor.Implementation, seal: Id): Promise<boolean> {
  const seat = seatOf(actor);
  if (seat)
    await sendOrder(seat.combat, { type: "event", event: { type: "override", fighter: seat.fighter.id, seal } });
  return !!seat;
}
