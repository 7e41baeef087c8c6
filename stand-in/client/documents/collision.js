/** Where walls stop a token. Core finds no paths: it only cuts one short (foundryvtt#11725). */
import { DOOR_STATES } from "../../shared/constants.js";

/** Which side of a one-way wall is the open one is unconfirmed, so here neither is. */
function blocks({ move, door, ds, levels = [] }, level) {
  return move !== 0 && !(door && ds === DOOR_STATES.open) && (levels.length === 0 || levels.includes(level));
}

/** How far from `a` to `b` the wall is met, from 0 to 1. Touching its end counts; starting on it does not. */
function crossing(a, b, [x0, y0, x1, y1]) {
  const across = (b.x - a.x) * (y1 - y0) - (b.y - a.y) * (x1 - x0);
  const onPath = ((x0 - a.x) * (y1 - y0) - (y0 - a.y) * (x1 - x0)) / across;
  const onWall = ((x0 - a.x) * (b.y - a.y) - (y0 - a.y) * (b.x - a.x)) / across;
  return onPath > 0 && onPath <= 1 && onWall >= 0 && onWall <= 1 ? onPath : Infinity;
}

/** The last whole step before the wall. On a slanting line that is off the grid, as it may be in Foundry (#12177). */
function stopBefore(from, to, reached, size) {
  const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / size);
  const share = (Math.ceil(reached * steps - 1e-9) - 1) / steps;
  const along = (axis) => Math.round(from[axis] + (to[axis] - from[axis]) * share);
  return share > 0 ? [{ ...to, x: along("x"), y: along("y"), snapped: false }] : [];
}

/** The waypoints that the token reaches from `origin`, and whether a wall stopped it. */
export function constrainPath(token, origin, waypoints) {
  const { grid, _source: scene } = token.parent;
  for (const [i, to] of waypoints.entries()) {
    if (to.action === "displace") continue;
    const from = waypoints[i - 1] ?? origin;
    const [a, b] = [from, to].map((place) => token.getCenterPoint(place));
    const reached = scene.walls.reduce(
      (least, wall) => (blocks(wall, from.level) ? Math.min(least, crossing(a, b, wall.c)) : least),
      Infinity,
    );
    if (reached <= 1) return [[...waypoints.slice(0, i), ...stopBefore(from, to, reached, grid.size)], true];
  }
  return [waypoints, false];
}
