/** A token's movement, from waypoints to hooks (foundryvtt#11843; API TokenMovementOperation, hookEvents.moveToken). */
import { randomID } from "../../shared/objects.js";
import { Hooks } from "../core/hooks.js";
import { isV14, track } from "../core/session.js";
import { fault, refuseOptions } from "../core/strict.js";
import { constrainPath } from "./collision.js";

const POSITION = ["x", "y", "elevation", "width", "height", ...(isV14 ? ["depth", "level"] : [])];
const STEP = { action: "walk", snapped: false, explicit: false, checkpoint: false };
const METHODS = ["api", "config", "dragging", "keyboard", "paste", "undo"];
const ACTIONS = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump", "blink", "displace"];

const positionIn = (data) => Object.fromEntries(POSITION.filter((key) => key in data).map((key) => [key, data[key]]));
const samePosition = (a, b) => POSITION.every((key) => a[key] === b[key]);

function checkWaypoint(waypoint) {
  const unknown = Object.keys(waypoint).find((key) => !POSITION.includes(key) && !(key in STEP));
  if (unknown) throw fault(`A waypoint has no "${unknown}" in this version.`);
  const { x = 0, y = 0, action = STEP.action } = waypoint;
  if (![x, y].every(Number.isInteger)) throw fault(`A waypoint is in whole pixels, not at ${x}, ${y}.`);
  if (!ACTIONS.includes(action)) throw fault(`"${action}" is not a movement action.`);
}

/** Gives each waypoint every field, and the cost of the leg that ends at it. `displace` costs nothing. */
export function measureWaypoints(token, origin, waypoints) {
  let from = origin;
  return waypoints.map((waypoint) => {
    const to = { ...positionIn(from), ...STEP, ...waypoint };
    const { distance } = token.parent.grid.measurePath([from, to]);
    from = to;
    return Object.assign(to, { cost: to.action === "displace" ? 0 : distance });
  });
}

function section(waypoints) {
  const cost = waypoints.reduce((sum, waypoint) => sum + waypoint.cost, 0);
  return { waypoints, cost, distance: cost };
}

/** Walls count only where the token is drawn (inferred; they are tested on the viewed scene's canvas). */
function planMovement(token, { waypoints, method = "api", constrainOptions = {}, chain = [], ...shown }) {
  const origin = positionIn(token._source);
  const asked = measureWaypoints(token, origin, waypoints);
  const isFree = !token.object || constrainOptions.ignoreWalls;
  const [reached, constrained] = isFree ? [asked, false] : constrainPath(token, origin, asked);
  const path = measureWaypoints(token, origin, reached);
  if (path.every((waypoint) => samePosition(waypoint, origin))) return null;
  const passed = path.splice(0, path.findIndex(({ checkpoint }) => checkpoint) + 1 || path.length);
  const { autoRotate = false, showRuler = method === "dragging" } = shown;
  const places = { origin, destination: positionIn(passed.at(-1)), passed: section(passed), pending: section(path) };
  return { id: randomID(), method, chain, constrained, constrainOptions, autoRotate, showRuler, ...places };
}

/** A token on a level that its scene lacks cannot move (foundryvtt#14169). */
const isStranded = ({ _source, parent }) => isV14 && !parent._source.levels.some(({ _id }) => _id === _source.level);

/**
 * Makes an update's change of position into a movement, as a plain update is one too (foundryvtt#12159). The rest of
 * the update goes ahead even if the movement is cancelled.
 */
export async function prepareMovement(token, changes, operation) {
  refuseOptions("A token's update", operation, ["teleport", "forced"]);
  const request = operation.movement?.[token.id] ?? { waypoints: [positionIn(changes)] };
  request.waypoints.forEach(checkWaypoint);
  for (const key of POSITION) delete changes[key];
  const movement = isStranded(token) ? null : planMovement(token, request);
  if (!movement || (await token._preUpdateMovement(movement, operation)) === false) return;
  if (!operation.noHook && !Hooks.call("preMoveToken", token, movement, operation)) return;
  Object.assign(changes, movement.destination);
  // Recorded while the token is in an encounter that has started (foundryvtt#11730).
  if (token.combatant?.parent.started)
    changes._movementHistory = [...token.movementHistory, ...movement.passed.waypoints];
  operation._movement = { ...operation._movement, [token.id]: movement };
}

export function announceMovement(token, operation, userId) {
  const movement = operation._movement?.[token.id];
  if (movement) Hooks.callAll("moveToken", token, movement, operation, game.users.get(userId));
}

/** There is one update for each checkpoint. v13 resolves at the first, and v14 at the last (foundryvtt#13572). */
export async function moveToken(token, waypoints, options, chain = []) {
  refuseOptions("TokenDocument#move", options, isV14 ? [] : ["planned"]);
  const { method = "api", constrainOptions, autoRotate, showRuler, ...others } = options;
  if (!METHODS.includes(method)) throw fault(`"${method}" is not a movement method.`);
  const request = { waypoints: [waypoints].flat(), method, constrainOptions, autoRotate, showRuler, chain };
  let movement;
  const listener = Hooks.on("moveToken", (moved, made, _operation, user) => {
    if (moved === token && user === game.user) movement = made;
  });
  await token
    .update({}, { ...others, movement: { [token.id]: request } })
    .finally(() => Hooks.off("moveToken", listener));
  if (!movement?.pending.waypoints.length) return Boolean(movement);
  const left = movement.pending.waypoints.map(({ cost: _cost, ...waypoint }) => waypoint);
  const rest = track(moveToken(token, left, options, [...chain, movement.id]));
  return isV14 ? rest : true;
}
