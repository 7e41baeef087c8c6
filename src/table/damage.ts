/** Damage that the GM deals directly, such as a trap or a cannon. It goes through the same pipeline as an attack. */
import { codedRefusal } from "../compat/i18n.ts";
import { fightOptions } from "../data/fight/settings.ts";
import { isHidden, shownName } from "../data/tokens.ts";
import { makePendingRolls, restoreRolling } from "../rules/combat/live-dice.ts";
import { eventsOf, openRoundLog, restore, subjectOf, withRound } from "../rules/combat/round-log.ts";
import { summarize } from "../rules/combat/summary.ts";
import type { FightEvent } from "../rules/model/record.ts";
import type { Id } from "../rules/model/values.ts";
import { putCards } from "./cards.ts";
import { applyPlan, vetoedFighters } from "./changes/apply.ts";
import { changesBetween } from "./changes/changes.ts";
import { runningTables, seatOf } from "./lookup.ts";
import { sendGmCommand } from "./post.ts";
import { enqueue } from "./queue.ts";
import { rollUnseen } from "./rolling.ts";
import { fighterOf } from "./roster.ts";

export interface Damage {
  amount: number;
  tags?: string[];
}

/** The fighter ids that these actors had in running fights that they have left. */
function formerIds(uuids: string[]): Id[] {
  const seats = runningTables().flatMap(({ book }) => Object.entries(book.actors));
  return seats.filter(([, uuid]) => uuids.includes(uuid)).map(([id]) => id);
}

/** Outside a fight, damage is run as a one-off round in which nobody acts and any Stomach save is rolled at once. */
async function dealOutsideFight(targets: Actor.Implementation[], { amount, tags }: Damage): Promise<void> {
  const actors: Record<Id, string> = {};
  const fighters = targets.flatMap((actor, index) => {
    const fighter = fighterOf(actor, `target${index}`, "");
    if (!fighter) return [];
    actors[fighter.id] = actor.uuid;
    const quiet = { conditions: undefined, abilities: undefined, morale: undefined };
    return [{ ...fighter, name: shownName(actor), hidden: isHidden(actor), ...quiet }];
  });
  const id = foundry.utils.randomID();
  const blows = fighters.map((one): FightEvent => ({ at: "roll", type: "damage", fighter: one.id, amount, tags, id }));
  const start = withRound({ ...openRoundLog(fighters, fightOptions()), stage: "resolved" }, { events: blows });
  const { ledger, fight } = await makePendingRolls(await restoreRolling(start, rollUnseen), rollUnseen);
  const after = fight.fighters.map(({ stats }) => stats);
  const plan = { id, changes: changesBetween(fighters, after, actors) };
  await applyPlan(plan);

  const refused = vetoedFighters(plan);
  const events = eventsOf(ledger).filter((event) => !refused.includes(subjectOf(event)));
  if (!events.length) return;
  const played = withRound(ledger, { events });
  const left = formerIds(Object.values(actors));
  const summary = summarize(played, restore(played));
  await putCards([{ id, data: { combat: null, summary, actors, changes: [], played, left } }]);
}

/** For GMs. An actor in a running fight takes the damage there, so that it joins the round's record and tally. */
export async function dealDamage(targets: Actor.Implementation[], { amount, tags = [] }: Damage): Promise<void> {
  if (!game.user.isGM) throw codedRefusal("gmOnly");
  if (!Number.isSafeInteger(amount) || amount < 0) throw codedRefusal("damageAmount", { amount });
  const clean = tags.map((tag) => tag.trim().toLowerCase());
  const fights = new Map<Combat, Id[]>();
  const outside: Actor.Implementation[] = [];
  for (const actor of new Set(targets)) {
    const seat = seatOf(actor);
    if (seat) fights.set(seat.combat, [...(fights.get(seat.combat) ?? []), seat.fighter.id]);
    else outside.push(actor);
  }
  for (const [combat, fighters] of fights)
    await sendGmCommand(combat, { type: "damage", card: foundry.utils.randomID(), fighters, amount, tags: clean });
  await enqueue(() => dealOutsideFight(outside, { amount, tags: clean }));
}

/** Meets a seal's condition in the actor's running fight, so it breaks at the round's end. False if in no fight. */
export async function breakSealInFight(actor: Actor.Implementation, seal: Id): Promise<boolean> {
  const seat = seatOf(actor);
  if (seat)
    await sendGmCommand(seat.combat, { type: "event", event: { type: "override", fighter: seat.fighter.id, seal } });
  return !!seat;
}
