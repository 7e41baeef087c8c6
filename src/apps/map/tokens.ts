import type { Point } from "../../rules/model/place.ts";
import type { Id } from "../../rules/model/values.ts";

/** The members of a canvas token that we use. The hover methods are not public, but dnd5e calls them too. */
export interface MapToken {
  center: Point;
  w: number;
  h: number;
  visible: boolean;
  movementAnimationPromise?: Promise<void> | null;
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): unknown;
  _onHoverOut(event: Event): unknown;
}

/** A fighter's token, if it is on this user's screen and is no secret. Foundry checks neither for what we draw. */
export function seenToken(combat: Combat, fighter: Id): MapToken | undefined {
  const document = canvas.ready ? combat.combatants.get(fighter)?.token : null;
  const token = document?.object as unknown as MapToken | null | undefined;
  return token?.visible && !document?.isSecret ? token : undefined;
}
