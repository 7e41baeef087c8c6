/** Takes tokens to where the fight has put their fighters. */
import type { TokenMove } from "../../data/fight/change.ts";
import { findFighter } from "../../rules/combat/state.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { isSamePoint } from "../../rules/model/place.ts";
import { placeOf } from "../distance.ts";
import type { Table } from "../lookup.ts";
import { tryTwice } from "../queue.ts";

/** `actual` are the fighters as their tokens stand. One who was shoved, or whose move is undone, has no path to walk. */
export function movesBetween(
  { combat, fight }: Pick<Table, "combat" | "fight">,
  actual: readonly Fighter[],
): TokenMove[] {
  return actual.flatMap(({ id, place: from }) => {
    const fighter = findFighter(fight, id);
    const to = fighter?.stats.place;
    const token = combat.combatants.get(id)?.token?.uuid;
    if (!from || !to || !token || isSamePoint(from, to)) return [];
    const { path = [] } = fighter.turn.declaration ?? {};
    const walks = isSamePoint(path[0], from) && isSamePoint(path.at(-1), to);
    return { token, walks, path: walks ? path : [from, to].map(({ x, y }) => ({ x, y })) };
  });
}

interface Movable extends TokenDocument {
  move(waypoints: object[], options: object): Promise<boolean>;
}

async function moveToken({ token: uuid, path: [from, ...rest], walks }: TokenMove): Promise<void> {
  const token = foundry.utils.fromUuidSync(uuid) as Movable | null;
  if (!token || !isSamePoint(placeOf(token), from)) return;
  const waypoints = rest.map(({ x, y }) => ({
    x: Math.round(x),
    y: Math.round(y),
    ...(!walks && { action: "displace" }),
  }));
  // The rules have tested the walls. Core would test them only on the scene that this client is viewing.
  await token.move(waypoints, { constrainOptions: { ignoreWalls: true, ignoreCost: true }, autoRotate: false });
}

/** All at once. A token that has left the start of its path is skipped, so this is safe to run twice. */
export async function moveTokens(moves: readonly TokenMove[] = []): Promise<void> {
  await Promise.all(moves.map((move) => tryTwice(() => moveToken(move))));
}
