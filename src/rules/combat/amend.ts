/** Keeps a live round's record true when its fighters, or its own past, are changed. */
import type { Fighter } from "../fighter.ts";
import { eventsBetween } from "./differences.ts";
import { eventsOf, restore, withEvent, withRound, type Ledger } from "./ledger.ts";
import { playRound } from "./playback.ts";
import type { FightEvent } from "./record.ts";
import { createFight, findFighter, type Fight } from "./state.ts";

/** The ledger with the events that make its fighters as they really are; the same ledger if they are so already. */
export function caughtUp(ledger: Ledger, fight: Fight, actual: readonly Fighter[]): Ledger {
  const known = fight.fighters.map(({ stats }) => stats);
  return eventsBetween(known, actual).reduce((next, event) => withEvent(next, fight, event), ledger);
}

type Patch = Extract<FightEvent, { type: "patch" }>;

/** Plays a ledger, and shows `meet` each patch with its number and the fighter as the patch finds it. */
function playPatches(ledger: Ledger, meet: (patch: Patch, place: number, found: Fighter) => Patch): void {
  const fight = createFight(ledger.fighters, ledger.options, ledger.number);
  const patches = eventsOf(ledger).filter(({ type }) => type === "patch");
  playRound(fight, ledger.round, ledger.stage, (event) => {
    if (event.type !== "patch") return event;
    const found = findFighter(fight, event.fighter)?.stats;
    return found ? meet(event, patches.indexOf(event), { ...found }) : event;
  });
}

/** A patch that set Health or SHP keeps its distance from what it found. */
function shifted(patch: Patch, was: Fighter, now: Fighter): Patch {
  const set = { ...patch.set };
  if (set.health !== undefined) set.health += (now.health ?? 0) - (was.health ?? now.health ?? 0);
  if (set.supernatural && was.supernatural && now.supernatural) {
    const shp = Math.max(0, set.supernatural.shp + now.supernatural.shp - was.supernatural.shp);
    set.supernatural = { ...set.supernatural, shp };
  }
  return { ...patch, set };
}

/**
 * `next` is `earlier` with a different past, such as a ruling or a blow taken back. A patch holds totals, so one made
 * since would hide the difference: each is moved by it. Events that waited for rolls that no longer come are brought
 * forward.
 */
export function amended(earlier: Ledger, next: Ledger): Ledger {
  const { batches } = restore(next);
  const retimed = eventsOf(next).map((event) =>
    event.at === "end" ? { ...event, after: Math.min(event.after ?? batches, batches) } : event,
  );
  const found = new Map<number, Fighter>();
  playPatches(earlier, (patch, place, fighter) => {
    found.set(place, fighter);
    return patch;
  });
  const moved = new Map<FightEvent, Patch>();
  playPatches(withRound(next, { events: retimed }), (patch, place, fighter) => {
    const result = shifted(patch, found.get(place) ?? fighter, fighter);
    moved.set(patch, result);
    return result;
  });
  return withRound(next, { events: retimed.map((event) => moved.get(event) ?? event) });
}
