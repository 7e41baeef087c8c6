/** The shortest walk to any square that meets a goal. The search is `ngraph.path`'s A*, over squares made as it asks. */
import type { Graph, Node } from "ngraph.graph";
import { aStar } from "ngraph.path";
import { ROW, type Square } from "./lattice.ts";

export interface Goal {
  isMet(square: Square): boolean;
  /** The fewest steps that could be left. */
  estimate(square: Square): number;
}

/** A node one free step beyond every square that meets the goal, since the library searches for a single node. */
const DONE = -1;
/** A diagonal step costs this much more, so that of two walks of one length the straighter is taken. */
const BEND = 0.001;

type LazyGraph = Pick<Graph, "getNode" | "forEachLinkedNode">;

declare module "ngraph.path" {
  /** These two methods are all that its A* calls. */
  export function aStar(graph: LazyGraph, options: PathFinderOptions<unknown, unknown>): PathFinder<unknown>;
}

/** The library knows its goal by identity. */
const DONE_NODE: Node = { id: DONE, links: null, data: null };

function nodeOf(id: string | number): Node {
  return id === DONE ? DONE_NODE : { id, links: null, data: null };
}

function costOf(from: Square, to: Square): number {
  if (from === DONE || to === DONE) return 0;
  const step = Math.abs(from - to);
  return step === 1 || step === ROW ? 1 : 1 + BEND;
}

/** `walk` begins with `start`. Where there is none, `explored` holds every square that can be reached. */
export function findWalk(
  start: Square,
  stepsFrom: (square: Square) => Square[],
  goal: Goal,
): { walk: Square[] | null; explored: Square[] } {
  const explored: Square[] = [];
  const graph: LazyGraph = {
    getNode: nodeOf,
    forEachLinkedNode(id, visit) {
      const square = Number(id);
      explored.push(square);
      for (const next of goal.isMet(square) ? [DONE] : stepsFrom(square))
        visit(nodeOf(next), { id: "", fromId: square, toId: next, data: null });
    },
  };
  const found = aStar(graph, {
    distance: (from, to) => costOf(Number(from.id), Number(to.id)),
    // Weighted by one bend, so that the search does not try every walk of the same length.
    heuristic: ({ id }) => (id === DONE ? 0 : goal.estimate(Number(id)) * (1 + BEND)),
  }).find(start, DONE);
  return {
    walk: found.length
      ? found
          .slice(1)
          .map(({ id }) => Number(id))
          .toReversed()
      : null,
    explored,
  };
}
