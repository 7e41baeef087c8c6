import { handOf } from "../combat/hand.ts";
import { prospectOf } from "../combat/outlook.ts";
import { mayReceiveGift } from "../combat/placement.ts";
import type { Declaration } from "../combat/record.ts";
import type { Contender } from "../combat/state.ts";
import type { FightView } from "../combat/view.ts";
import { countOf } from "../combat/weapons.ts";
import type { Id } from "../fighter.ts";
import { quickDraft } from "./decide.ts";
import { IN_MELEE } from "./situation.ts";

export interface GiftHint {
  to: Id;
  die: number;
  target: Id;
}

/** Whether each declared attack hits; undefined where the target is out of sight. */
function hits(view: FightView, ally: Contender, declaration: Declaration): (boolean | undefined)[] {
  return (declaration.attacks ?? []).map((attack, index) => {
    const weapon = ally.turn.arms[index];
    return weapon && prospectOf(view, ally, declaration, attack, weapon)?.strike.hit;
  });
}

/** Each die that this fighter could give to turn an ally's declared miss into a hit, lowest first for each ally. */
export function giftHints(view: FightView, fighter: Contender): GiftHint[] {
  if (fighter.turn.declaration || !fighter.turn.roll) return [];
  const hand = handOf(fighter);
  const faces = [2, 3, 4, 5, 6].filter((face) => countOf(hand, face) > countOf(fighter.turn.gifts, face));
  return view.fighters.flatMap((ally) => {
    const { declaration, gifts } = ally.turn;
    if (!declaration || !mayReceiveGift(fighter, ally)) return [];
    const before = hits(view, ally, declaration);
    if (!before.includes(false)) return [];
    return faces.flatMap((die) => {
      const gifted = { ...ally, turn: { ...ally.turn, gifts: [...gifts, die] } };
      const after = hits(view, gifted, quickDraft("cheapest", view, gifted, IN_MELEE));
      const turned = declaration.attacks?.find((_, index) => before[index] === false && after[index]);
      return turned ? [{ to: ally.id, die, target: turned.target }] : [];
    });
  });
}
