import { clamp } from "es-toolkit";
import { metresPerUnit } from "../compat/units.ts";
import { isAdjacent } from "../rules/map/measure.ts";
import type { Place, Point } from "../rules/model/place.ts";
import type { Id } from "../rules/model/values.ts";
import type { Table } from "./lookup.ts";

export interface Distance {
  metres: number;
  /** No whole square lies between the tokens. */
  adjacent: boolean;
}

/** A token's stored position. During a move animation, its own `x` and `y` are where it is drawn. */
export function placeOf({ _source }: TokenDocument): Place {
  const { x, y, width, height } = _source;
  return { x, y, width, height };
}

/** From a large token's middle to that of its square which is nearest to `other`. */
function towards(middle: Point, { width, height }: Place, other: Point, size: number): Point {
  const within = (wanted: number, start: number, squares: number): number => {
    const reach = (Math.max(0, squares - 1) * size) / 2;
    return clamp(wanted, start - reach, start + reach);
  };
  return { x: within(other.x, middle.x, width), y: within(other.y, middle.y, height) };
}

/** Between the nearest squares of two tokens. Null if they share no scene. */
function tokenDistance(from: TokenDocument, to: TokenDocument): Distance | null {
  const scene = from.parent;
  if (!scene || to.parent !== scene) return null;
  const [start, end] = [placeOf(from), placeOf(to)];
  const middle = to.getCenterPoint(end);
  const a = towards(from.getCenterPoint(start), start, middle, scene.grid.size);
  const b = towards(middle, end, a, scene.grid.size);
  const { distance } = scene.grid.measurePath([a, b], {});
  const adjacent = isAdjacent({ scene: scene.grid }, start, end);
  return { metres: Math.round(distance * metresPerUnit(scene.grid.units)), adjacent };
}

/** Between two fighters' tokens. Null if they share no scene, or measuring is off. */
export function distanceBetween({ combat, book }: Pick<Table, "combat" | "book">, one: Id, other: Id): Distance | null {
  const [from, to] = [one, other].map((id) => combat.combatants.get(id)?.token);
  return book.measure && from && to ? tokenDistance(from, to) : null;
}

/** Between the nearest tokens of two sides, or 0 if they touch. Undefined if no two share a scene. */
export function metresApart(side: TokenDocument[], other: TokenDocument[]): number | undefined {
  const gaps = side.flatMap((from) => other.flatMap((to) => tokenDistance(from, to) ?? []));
  return gaps.length > 0 ? Math.min(...gaps.map(({ metres, adjacent }) => (adjacent ? 0 : metres))) : undefined;
}
