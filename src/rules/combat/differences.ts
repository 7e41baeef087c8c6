import { dequal } from "dequal/lite";
import type { Fighter } from "../model/fighter.ts";
import type { EventBody } from "../model/record.ts";

/** The fighter as plain data for comparison, with `false`, `undefined` and `unloaded: 0` all left out. */
function plain(fighter: Fighter): Record<string, unknown> {
  const conditions = fighter.conditions?.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const text = JSON.stringify({ ...fighter, conditions, carried: undefined }, (key, value: unknown) =>
    value === false || (key === "unloaded" && !value) ? undefined : value,
  );
  return JSON.parse(text);
}

function patchBetween(known: Fighter, actual: Fighter): EventBody[] {
  const [before, after] = [plain(known), plain(actual)];
  const set = Object.entries(after).filter(([key, value]) => !dequal(before[key], value));
  const unset = Object.keys(before).filter((key) => !(key in after));
  if (!set.length && !unset.length) return [];
  return [{ type: "patch", fighter: actual.id, set: Object.fromEntries(set), ...(unset.length > 0 && { unset }) }];
}

/** The join, leave and patch events that turn `known` into `actual`. */
export function eventsBetween(known: readonly Fighter[], actual: readonly Fighter[]): EventBody[] {
  const gone = new Map(known.map((fighter) => [fighter.id, fighter]));
  const events = actual.flatMap((fighter): EventBody[] => {
    const earlier = gone.get(fighter.id);
    gone.delete(fighter.id);
    return earlier ? patchBetween(earlier, fighter) : [{ type: "join", fighter }];
  });
  // Leavers go first, to make room in a fight that is full.
  return [...[...gone.keys()].map((fighter): EventBody => ({ type: "leave", fighter })), ...events];
}
