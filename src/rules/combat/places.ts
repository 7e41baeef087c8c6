/** Where fighters stand. The engine never measures: the map has put its paths into the declarations. */
import type { Fighter } from "../model/fighter.ts";
import { isSamePoint, type Place, type Point } from "../model/place.ts";
import type { FighterState } from "./state.ts";

export function putAt(stats: Fighter, point: Point | undefined): void {
  if (stats.place && point) stats.place = { ...stats.place, x: point.x, y: point.y };
}

/** Where a path takes a fighter. One whom the GM has moved since it declared stays where it was put. */
export function endOfPath({ place }: Fighter, path: readonly Point[] | undefined): Point | undefined {
  return place && isSamePoint(place, path?.[0]) ? path?.at(-1) : undefined;
}

/** Where it will stand after Resolve, by its own declaration so far. */
export function plannedPlace({ stats, turn }: FighterState): Place | undefined {
  return stats.place && { ...stats.place, ...endOfPath(stats, turn.declaration?.path) };
}
