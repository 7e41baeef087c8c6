/** A scene as plain data, and what its walls stop. */
import Flatbush from "flatbush";
import type { Point } from "../model/place.ts";

export interface Wall {
  from: Point;
  to: Point;
  stopsMoves: boolean;
  /** A `limited` wall stops sight only together with another. */
  sight: "clear" | "limited" | "blocked";
}

export interface SceneData {
  /** The scene's picture, without its padding, in pixels. */
  bounds: Point & { width: number; height: number };
  /** The side of a square, in pixels and in metres. */
  size: number;
  metres: number;
  walls: readonly Wall[];
}

/** Above 0 on one side of the line through `a` and `b`, below 0 on the other. */
function sideOf(a: Point, b: Point, { x, y }: Point): number {
  return Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
}

/** Touching a wall's end counts, so that nobody slips round a door post. Starting on a wall does not. */
function crosses(a: Point, b: Point, { from, to }: Wall): boolean {
  const start = sideOf(from, to, a);
  return start !== 0 && start !== sideOf(from, to, b) && sideOf(a, b, from) !== sideOf(a, b, to);
}

export class Terrain {
  readonly #index: Flatbush | undefined;

  constructor(readonly scene: SceneData) {
    if (!scene.walls.length) return;
    this.#index = new Flatbush(scene.walls.length);
    for (const { from, to } of scene.walls) this.#index.add(...boxOf(from, to));
    this.#index.finish();
  }

  /** The walls that may touch the box with these two corners. */
  wallsIn(a: Point, b: Point): Wall[] {
    return this.#index?.search(...boxOf(a, b)).flatMap((place) => this.scene.walls[place] ?? []) ?? [];
  }

  stopsMove(a: Point, b: Point, walls = this.wallsIn(a, b)): boolean {
    return walls.some((wall) => wall.stopsMoves && crosses(a, b, wall));
  }

  stopsSight(a: Point, b: Point): boolean {
    const crossed = this.wallsIn(a, b).filter((wall) => wall.sight !== "clear" && crosses(a, b, wall));
    return crossed.length > 1 || crossed.some(({ sight }) => sight === "blocked");
  }
}

function boxOf(a: Point, b: Point): [number, number, number, number] {
  return [Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y)];
}
