/** The squares on which a token of one size can stand, and the steps between them that walls allow. */
import type { Place, Point } from "../model/place.ts";
import { squaresOf } from "./measure.ts";
import type { Terrain } from "./terrain.ts";

/** A square as one number: its row times `ROW`, plus its column. */
export type Square = number;

export const ROW = 2 ** 15;
/** Added to rows and columns, so that those of a scene's padding are not below 0. */
const MIDDLE = ROW / 2;
const STEPS = [1, -1, ROW, -ROW, ROW + 1, ROW - 1, 1 - ROW, -1 - ROW];

const lattices = new WeakMap<Terrain, Map<string, Lattice>>();

export class Lattice {
  readonly #steps = new Map<Square, Square[]>();
  /** The middles of the token's squares, from its corner. */
  readonly #body: Point[];

  /** `origin` is any place on the lattice, so a token that stands off the grid moves in whole squares from there. */
  constructor(
    readonly terrain: Terrain,
    readonly origin: Place,
  ) {
    this.#body = squaresOf(terrain, { ...origin, x: 0, y: 0 });
  }

  /** The lattice through this place. Tokens of one size on one grid share it, and so the wall tests that it has made. */
  static through(terrain: Terrain, place: Place): Lattice {
    const { size } = terrain.scene;
    const origin = { ...place, x: place.x % size, y: place.y % size };
    const key = JSON.stringify(origin);
    const known = lattices.get(terrain) ?? new Map<string, Lattice>();
    const lattice = known.get(key) ?? new Lattice(terrain, origin);
    lattices.set(terrain, known.set(key, lattice));
    return lattice;
  }

  /** The nearest square. */
  squareAt({ x, y }: Point): Square {
    const count = (pixels: number): number => Math.round(pixels / this.terrain.scene.size) + MIDDLE;
    return count(y - this.origin.y) * ROW + count(x - this.origin.x);
  }

  placeOf(square: Square): Place {
    const { size } = this.terrain.scene;
    const { x, y, width, height } = this.origin;
    return {
      x: x + ((square % ROW) - MIDDLE) * size,
      y: y + (Math.floor(square / ROW) - MIDDLE) * size,
      width,
      height,
    };
  }

  /** Every square from which the token could overlap or touch this one. */
  squaresAround(other: Place): Square[] {
    const { size } = this.terrain.scene;
    const { width, height } = this.origin;
    const first = this.squareAt({ x: other.x - (width + 1) * size, y: other.y - (height + 1) * size });
    const squares: Square[] = [];
    for (let row = 0; row <= height + other.height + 2; row++)
      for (let column = 0; column <= width + other.width + 2; column++) squares.push(first + row * ROW + column);
    return squares;
  }

  /** How far outside the scene's picture the token would be. */
  #outside({ x, y, width, height }: Place): number {
    const { bounds, size } = this.terrain.scene;
    const beyond = (middle: number, start: number, length: number): number =>
      Math.max(0, start - middle, middle - start - length);
    return (
      beyond(x + (width * size) / 2, bounds.x, bounds.width) + beyond(y + (height * size) / 2, bounds.y, bounds.height)
    );
  }

  stepsFrom(square: Square): Square[] {
    const steps = this.#steps.get(square) ?? this.#findSteps(square);
    this.#steps.set(square, steps);
    return steps;
  }

  #findSteps(square: Square): Square[] {
    const { terrain } = this;
    const { size } = terrain.scene;
    const from = this.placeOf(square);
    const corner = { x: from.x + (from.width + 1) * size, y: from.y + (from.height + 1) * size };
    const walls = terrain.wallsIn({ x: from.x - size, y: from.y - size }, corner);
    const outside = this.#outside(from);
    const body = ({ x, y }: Point): Point[] => this.#body.map((part) => ({ x: x + part.x, y: y + part.y }));
    const before = body(from);
    const isOpen = (next: Square): boolean => {
      const to = this.placeOf(next);
      const beyond = this.#outside(to);
      if (beyond > 0 && beyond >= outside) return false;
      if (!walls.length) return true;
      const after = body(to);
      // No part of a large token may pass through a wall, nor may a wall lie between two of its parts.
      return after.every(
        (part, index) =>
          !terrain.stopsMove(before[index] ?? part, part, walls) && !terrain.stopsMove(after[0] ?? part, part, walls),
      );
    };
    return STEPS.map((step) => square + step).filter(isOpen);
  }
}
