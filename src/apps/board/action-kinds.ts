/** The kinds of thing that a control on the board does, each with its check that the control is not stale. */
import type { Order, Request } from "../../data/fight/orders.ts";
import { rulingOn } from "../../rules/combat/attacks.ts";
import type { Draft } from "../../rules/combat/draft.ts";
import type { AttackRuling, EventBody } from "../../rules/combat/record.ts";
import { findFighter } from "../../rules/combat/state.ts";
import { tableOf } from "../../table/lookup.ts";
import { isRepeatClick, orderFrom, requestFrom, tellStale } from "../fight/controls.ts";
import type { Desk } from "./desk.ts";
import type { Workspace } from "./workspace.ts";

export type Action<Control = HTMLElement> = (space: Workspace, control: Control, event: Event) => unknown;

type DeskAction<Control = HTMLElement> = (desk: Desk, space: Workspace, control: Control) => unknown;

/** An action for the fighter that its control was drawn for. */
export function onDesk<Control extends HTMLElement>(act: DeskAction<Control>): Action<Control> {
  return (space, control) => {
    const desk = space.deskAt(control);
    return desk ? act(desk, space, control) : tellStale();
  };
}

/** The same, for an action that a double click must not repeat. */
export function once(act: DeskAction): Action {
  return (space, control, event) => isRepeatClick(event) || onDesk(act)(space, control, event);
}

export function edit<Control extends HTMLElement>(
  change: (desk: Desk, control: Control, space: Workspace) => Draft,
): Action<Control> {
  return onDesk((desk, space, control) =>
    desk.isEditable ? space.edit(desk, change(desk, control, space)) : tellStale("Locked"),
  );
}

export function request(make: (desk: Desk) => Request): Action {
  return once((desk, { combat }, control) => requestFrom(control, combat, desk.fighter.id, make(desk)));
}

export function order(make: (fighter: string, control: HTMLElement) => Order): Action {
  return once(({ fighter }, { combat }, control) => orderFrom(control, combat, make(fighter.id, control)));
}

/** A ruling is about one round's results, and means nothing in another's. */
export function rule({ combat }: Workspace, control: HTMLElement, event: EventBody): Promise<void> | void {
  const card = control.closest<HTMLElement>("[data-card]")?.dataset["card"];
  return tableOf(combat)?.book.card === card ? orderFrom(control, combat, { type: "event", event }) : tellStale();
}

/** Adds to what the GM has already ruled about an attack. */
export function overrule(
  space: Workspace,
  target: HTMLElement,
  change: Omit<AttackRuling, "index">,
): Promise<void> | void {
  const { fighter = "", index: at } = target.closest<HTMLElement>("[data-index]")?.dataset ?? {};
  const table = tableOf(space.combat);
  const attacker = table && findFighter(table.fight, fighter);
  if (!attacker) return tellStale();
  const index = Number(at);
  const attack = { ...rulingOn(attacker, index), ...change, index };
  return rule(space, target, { type: "override", fighter, attack });
}
