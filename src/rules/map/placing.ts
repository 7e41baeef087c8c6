/** Finds room on a map for a group of new tokens. */
import { compact, memoize, minBy, range, sortBy, sumBy } from "es-toolkit";
import type { Place, Point } from "../model/place.ts";
import { Lattice, ROW, type Square } from "./lattice.ts";
import { gapBetween, isInReach, isInSight, metresBetween, pixelsBetween } from "./measure.ts";
import type { Terrain } from "./terrain.ts";

export type Size = Pick<Place, "width" | "height">;

export interface Placing {
  /** The places from which the distance is measured. */
  from: Place[];
  metres: number;
  /** Where tokens already stand. */
  taken: Place[];
  /** Tokens to keep away from. */
  avoid?: Place[];
  sizes: Size[];
}

/** How many steps past the distance the search goes on, for a crowd to find room. */
const SPARE_STEPS = 30;
/** How far to keep from a token that is avoided. */
const CLEARANCE_METRES = 12;
/** What a square with a wall through it counts for, in squares off the distance. */
const ON_WALL = 8;
/** The same for one nearer than its group's distance, since the nearest of a group sets that of the fight. */
const TOO_NEAR = 8;
/** A wall within this share of a square from its edge runs beside it, and not through it. */
const MARGIN = 0.05;
/** A group is at its distance if it is off by no more than so many squares, or this share of it. */
const LEEWAY = { squares: 2, share: 0.25 };

/** The square in the middle of the scene. */
export function middleOf({ scene: { bounds, size } }: Terrain): Place {
  const half = (length: number): number => Math.floor(length / size / 2) * size;
  return { x: bounds.x + half(bounds.width), y: bounds.y + half(bounds.height), width: 1, height: 1 };
}

/** The steps to each square that can be walked to from any of `starts`, up to `most`. */
function stepsAround(lattice: Lattice, starts: Square[], most: number): Map<Square, number> {
  const steps = new Map(starts.map((square) => [square, 0]));
  // A Map's iterator also visits what is added on the way.
  for (const [square, count] of steps)
    for (const next of count < most ? lattice.stepsFrom(square) : []) if (!steps.has(next)) steps.set(next, count + 1);
  return steps;
}

function squaresUnder(corner: Square, { width, height }: Size): Square[] {
  return range(Math.ceil(height)).flatMap((row) => range(Math.ceil(width)).map((step) => corner + row * ROW + step));
}

/** Whether a token with its corner here is inside the scene, with no wall through it and nobody under it. */
function fits(lattice: Lattice, corner: Square, size: Size, taken: Place[]): boolean {
  const { terrain } = lattice;
  const { bounds, size: side } = terrain.scene;
  const place = { ...lattice.placeOf(corner), ...size };
  const isWithin = (start: number, squares: number, edge: number, length: number): boolean =>
    start >= edge && start + squares * side <= edge + length;
  const body = squaresUnder(corner, size);
  const isJoined = (square: Square): boolean =>
    [square + 1, square + ROW].every((next) => !body.includes(next) || lattice.stepsFrom(square).includes(next));
  return (
    isWithin(place.x, size.width, bounds.x, bounds.width) &&
    isWithin(place.y, size.height, bounds.y, bounds.height) &&
    body.every(isJoined) &&
    taken.every((other) => gapBetween(terrain, place, other) >= 0)
  );
}

function isOnWall(terrain: Terrain, { x, y, width, height }: Place): boolean {
  const at = (across: number, down: number): Point => ({
    x: x + across * terrain.scene.size,
    y: y + down * terrain.scene.size,
  });
  const [right, bottom] = [width - MARGIN, height - MARGIN];
  const corners = [at(MARGIN, MARGIN), at(right, MARGIN), at(right, bottom), at(MARGIN, bottom)];
  return corners.some((corner, index) => terrain.stopsMove(corner, corners.at(index - 1) ?? corner));
}

/** In a straight line, to the nearest of `from`. */
function squaresFrom(terrain: Terrain, from: Place[], place: Place): number {
  return Math.min(...from.map((other) => Math.max(0, gapBetween(terrain, place, other) + 1)));
}

/** All that is wrong with a place but its distance, in squares. Out of sight is as bad as half the distance. */
function drawbacks(terrain: Terrain, { from, metres, avoid = [] }: Placing, place: Place): number {
  const [wanted, clearance] = [metres / terrain.scene.metres, CLEARANCE_METRES / terrain.scene.metres];
  const isSeen = from.some((other) => isInSight(terrain, other, place));
  const tooNear = sumBy(avoid, (other) => Math.max(0, clearance - squaresFrom(terrain, [other], place)));
  return (isOnWall(terrain, place) ? ON_WALL : 0) + (isSeen ? 0 : 2 + wanted / 2) + 2 * tooNear;
}

/**
 * A place for each size, close together, that can be walked to from `from`. As far as walls and the scene's edge allow,
 * they are clear of walls, in sight of `from` and at `metres` from its nearest. They go on the side towards the scene's
 * middle. Null if there is no room.
 */
export function placeGroup(terrain: Terrain, placing: Placing): Place[] | null {
  const { from, metres, taken, sizes } = placing;
  if (sizes.length === 0) return [];
  const middle = middleOf(terrain);
  const lattice = Lattice.through(terrain, middle);
  const wanted = Math.round(metres / terrain.scene.metres);
  const starts = from.flatMap((place) => squaresUnder(lattice.squareAt(place), place));
  const reached = metres > 0 ? [...stepsAround(lattice, starts, wanted + SPARE_STEPS).keys()] : starts;
  const miss = (place: Place): number => Math.abs(squaresFrom(terrain, from, place) - wanted);
  // A fraction of a step, so that it only breaks ties.
  const offCentre = (place: Place): number => 1 - 1 / (1 + pixelsBetween(terrain, place, middle));
  const first = minBy(
    reached.map((square) => lattice.placeOf(square)),
    (place) => miss(place) + drawbacks(terrain, placing, place) + offCentre(place),
  );
  if (!first) return null;

  const distance = squaresFrom(terrain, from, first);
  const near = [...stepsAround(lattice, [lattice.squareAt(first)], SPARE_STEPS)];
  const choicesFor = memoize(
    ({ width, height }: Size) => {
      const choices = near.map(([square, steps]) => {
        const place = { ...lattice.placeOf(square), width, height };
        const beyond = squaresFrom(terrain, from, place) - distance;
        const cost = steps + 2 * Math.abs(beyond) + (beyond < 0 ? TOO_NEAR : 0) + drawbacks(terrain, placing, place);
        return { square, place, cost, pixels: pixelsBetween(terrain, place, first) };
      });
      return sortBy(choices, ["cost", "pixels"]);
    },
    { getCacheKey: ({ width, height }) => `${width} ${height}` },
  );
  const placed: Place[] = [];
  // The largest go first, or a small one may stand in the only space that holds them.
  for (const [index, size] of sortBy([...sizes.entries()], [([, { width, height }]) => -width * height])) {
    const others = [...taken, ...compact(placed)];
    const found = choicesFor(size).find(({ square }) => fits(lattice, square, size, others));
    if (!found) return null;
    placed[index] = found.place;
  }
  return placed;
}

/** How far the nearest of a placed group is from `from`, if that is well off `metres`. */
export function wrongDistance(terrain: Terrain, from: Place[], metres: number, placed: Place[]): number | undefined {
  const nearest = Math.min(...placed.flatMap((place) => from.map((other) => metresBetween(terrain, place, other))));
  const leeway = Math.max(LEEWAY.squares * terrain.scene.metres, LEEWAY.share * metres);
  return Number.isFinite(nearest) && Math.abs(nearest - metres) > leeway ? nearest : undefined;
}

/** Whether a large token has no way to any of `from` that is as wide as itself. */
export function isShutIn(terrain: Terrain, from: Place[], place: Place): boolean {
  if (from.length === 0 || Math.max(place.width, place.height) <= 1) return false;
  const lattice = Lattice.through(terrain, place);
  const walk = stepsAround(lattice, [lattice.squareAt(place)], squaresFrom(terrain, from, place) + SPARE_STEPS);
  return ![...walk.keys()].some((square) => from.some((other) => isInReach(terrain, lattice.placeOf(square), other)));
}
