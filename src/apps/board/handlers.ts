/** Builders for the board's event handlers. Each checks that its control is not stale. */
import type { GmCommand, PlayerCommand } from "../../data/fight/commands.ts";
import type { Draft } from "../../rules/actions/index.ts";
import { rulingOn } from "../../rules/combat/attacks.ts";
import { findFighter } from "../../rules/combat/state.ts";
import type { AttackRuling } from "../../rules/model/record.ts";
import { tableOf } from "../../table/lookup.ts";
import { isRepeatClick } from "../clicks.ts";
import { sendAsGm, sendAsPlayer, sendRuling, tellStale } from "../fight/controls.ts";
import type { Desk } from "./desk.ts";
import type { Workspace } from "./workspace.ts";

export type Handler<Control = HTMLElement> = (space: Workspace, control: Control, event: Event) => unknown;

type DeskHandler<Control = HTMLElement> = (desk: Desk, space: Workspace, control: Control) => unknown;

/** An action for the fighter that its control was drawn for. */
export function onDesk<Control extends HTMLElement>(act: DeskHandler<Control>): Handler<Control> {
  return (space, control) => {
    const desk = space.deskAt(control);
    return desk ? act(desk, space, control) : tellStale();
  };
}

/** The same, for an action that a double click must not repeat. */
export function once(act: DeskHandler): Handler {
  return (space, control, event) => isRepeatClick(event) || onDesk(act)(space, control, event);
}

export function edit<Control extends HTMLElement>(
  change: (desk: Desk, control: Control, space: Workspace) => Draft,
): Handler<Control> {
  return onDesk((desk, space, control) =>
    desk.isEditable ? space.edit(desk, change(desk, control, space)) : tellStale("Locked"),
  );
}

export function request(make: (desk: Desk) => PlayerCommand): Handler {
  return once((desk, { combat }, control) => sendAsPlayer(control, combat, desk.fighter.id, make(desk)));
}

export function order(make: (fighter: string, control: HTMLElement) => GmCommand): Handler {
  return once(({ fighter }, { combat }, control) => sendAsGm(control, combat, make(fighter.id, control)));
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
  return sendRuling(space.combat, target, { type: "override", fighter, attack });
}
