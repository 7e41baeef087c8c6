import { actorModel } from "../data/actor-base.ts";
import type { Book } from "../data/fight/book.ts";
import { fightOptions, fightSetting } from "../data/fight/settings.ts";
import { openLedger } from "../rules/combat/ledger.ts";
import { LIMITS } from "../rules/defaults.ts";
import { FATES, type Fighter, type Id } from "../rules/fighter.ts";

export const SIDES = ["party", "foes", "neutral"] as const;

function defaultSide(combatant: Combatant, actor: Actor.Implementation): string {
  const { disposition } = combatant.token ?? actor.prototypeToken;
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  return disposition === FRIENDLY ? "party" : disposition === NEUTRAL ? "neutral" : "foes";
}

/** An actor as the rules see it, or null if it is of a type that cannot fight. */
export function fighterOf(actor: Actor.Implementation | null, id: Id, side: string): Fighter | null {
  const fighter = actorModel(actor)?.toFighter();
  if (!fighter) return null;
  // Being out is kept in `out`, though the actor shows it as a condition.
  const conditions = fighter.conditions?.filter((held) => !FATES.some((fate) => fate === held.id));
  return { ...fighter, conditions, id, side };
}

export interface Roster {
  fighters: Fighter[];
  actors: Record<Id, string>;
}

/** The fighters of an encounter as its documents stand now. Each has the id of its combatant. */
export function readRoster(combat: Combat, sides: Book["sides"] = {}): Roster {
  const roster: Roster = { fighters: [], actors: {} };
  for (const combatant of combat.combatants.contents) {
    const { id, actor, token, name } = combatant;
    const fighter = id && actor && fighterOf(actor, id, sides[id] ?? defaultSide(combatant, actor));
    if (!fighter || roster.fighters.length === LIMITS.fighters) continue;
    const hidden = combatant.hidden || !!token?.hidden;
    roster.fighters.push({ ...fighter, name: name ?? fighter.name, ...(hidden && { hidden }) });
    roster.actors[id] = actor.uuid;
  }
  return roster;
}

export function blankBook({ fighters, actors }: Roster): Book {
  return {
    revision: 0,
    begun: false,
    autoplay: fightSetting("autoplay"),
    measure: true,
    ledger: openLedger(fighters, fightOptions()),
    actors,
    sides: {},
    targets: {},
    seats: {},
    byHand: [],
    served: {},
    todo: [],
    changes: [],
    spare: {},
    card: null,
    plan: null,
  };
}

/** Whether it is the GM's to play, rather than a player's. */
export function isGmRun(combat: Combat, fighter: Id): boolean {
  return !combat.combatants.get(fighter)?.actor?.hasPlayerOwner;
}
