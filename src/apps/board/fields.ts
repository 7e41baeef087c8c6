/** What each of the board's lists, boxes and typed fields does. */
import { keptInHand } from "../../campaign/equipment.ts";
import { readFraction, readWhole } from "../../rules/characters/typed.ts";
import type { Draft } from "../../rules/combat/draft.ts";
import { DELAY_ACTIONS } from "../../rules/fighter.ts";
import { orderFrom } from "../fight/controls.ts";
import { edit, onDesk, overrule, type Action } from "./action-kinds.ts";
import type { Desk } from "./desk.ts";

/** Taking up a weapon puts away what the hands cannot hold with it. */
function withWielded({ table, fighter, draft }: Desk, id: string, wielded: boolean): Draft {
  const { weapons = [] } = fighter.stats;
  const held = weapons.filter(({ stowed }) => !stowed).map((weapon) => weapon.id);
  const others = (draft.wield ?? held).filter((other) => other !== id);
  const actor = table.combat.combatants.get(fighter.id)?.actor;
  const wield = wielded && actor ? [...keptInHand(actor, others, id), id] : others;
  const unchanged = wield.length === held.length && wield.every((other) => held.includes(other));
  return { ...draft, wield: unchanged ? undefined : wield };
}

type Field = Action<HTMLInputElement>;

function lineField(read: (value: string) => Parameters<Desk["withLine"]>[1]): Field {
  return edit((desk, { value, dataset }) => desk.withLine(dataset["line"] ?? "", read(value)));
}

/** By `data-field`. One that cannot read what was typed throws a `RulesError`, and changes nothing. */
export const FIELDS: Record<string, Field> = {
  target: lineField((target) => ({ target, range: undefined, aim: undefined })),
  aim: lineField((aim) => ({ aim: aim || undefined })),
  // Left blank, the range is measured again.
  range: lineField((typed) => ({
    range: typed.trim() ? readFraction(typed.replace(/\s*m\s*$/i, ""), { min: 0 }) : undefined,
  })),
  delayFor: edit(({ draft }, { value }) => ({ ...draft, delayFor: DELAY_ACTIONS.find((action) => action === value) })),
  giftTo: edit(({ draft }, { value }) => ({ ...draft, giftTo: value })),
  release: edit(({ draft }, { checked }) => ({ ...draft, release: checked })),
  reload: edit(({ draft }, { checked }) => ({ ...draft, noReload: !checked })),
  wield: edit((desk, { value, checked }) => withWielded(desk, value, checked)),
  side: onDesk(({ fighter }, { combat }, list) =>
    orderFrom(list, combat, { type: "side", fighter: fighter.id, side: list.value }),
  ),
  damage: (space, control) =>
    overrule(space, control, { damage: control.value.trim() ? readWhole(control.value, { min: 0 }) : undefined }),
};
