/** What each of the board's buttons and fields does. The board is drawn again after each. */
import { keptInHand } from "../../campaign/equipment.ts";
import { notify } from "../../compat/notify.ts";
import { setCondition } from "../../data/effects.ts";
import type { Order, Request } from "../../data/fight/orders.ts";
import { readFraction, readWhole } from "../../rules/characters/typed.ts";
import { rulingOn } from "../../rules/combat/attacks.ts";
import { place, type Draft } from "../../rules/combat/draft.ts";
import type { AttackRuling, EventBody } from "../../rules/combat/record.ts";
import { findFighter } from "../../rules/combat/state.ts";
import { DELAY_ACTIONS } from "../../rules/fighter.ts";
import { tableOf } from "../../table/lookup.ts";
import { sendRequest } from "../../table/post.ts";
import { downloadRecord, fightRecord } from "../../table/record.ts";
import { openSheet } from "../base.ts";
import { isRepeatClick, makeRoll, moveRound, orderFrom, requestFrom, tellStale } from "../fight/controls.ts";
import { waitForGm } from "../fight/waiting.ts";
import { refusalWords } from "../fight/words.ts";
import { takeBoardTour } from "../tour/board-tour.ts";
import type { Desk } from "./desk.ts";
import type { Workspace } from "./workspace.ts";

export type Action<Control = HTMLElement> = (space: Workspace, control: Control, event: Event) => unknown;

type DeskAction<Control = HTMLElement> = (desk: Desk, space: Workspace, control: Control) => unknown;

/** An action for the fighter that its control was drawn for. */
function onDesk<Control extends HTMLElement>(act: DeskAction<Control>): Action<Control> {
  return (space, control) => {
    const desk = space.deskAt(control);
    return desk ? act(desk, space, control) : tellStale();
  };
}

/** The same, for an action that a double click must not repeat. */
function once(act: DeskAction): Action {
  return (space, control, event) => isRepeatClick(event) || onDesk(act)(space, control, event);
}

function edit<Control extends HTMLElement>(
  change: (desk: Desk, control: Control, space: Workspace) => Draft,
): Action<Control> {
  return onDesk((desk, space, control) =>
    desk.isEditable ? space.edit(desk, change(desk, control, space)) : tellStale("Locked"),
  );
}

function request(make: (desk: Desk) => Request): Action {
  return once((desk, { combat }, control) => requestFrom(control, combat, desk.fighter.id, make(desk)));
}

function order(make: (fighter: string, control: HTMLElement) => Order): Action {
  return once(({ fighter }, { combat }, control) => orderFrom(control, combat, make(fighter.id, control)));
}

function isPressed(button: HTMLElement): boolean {
  return button.getAttribute("aria-pressed") === "true";
}

/** A ruling is about one round's results, and means nothing in another's. */
function rule({ combat }: Workspace, control: HTMLElement, event: EventBody): Promise<void> | void {
  const card = control.closest<HTMLElement>("[data-card]")?.dataset["card"];
  return tableOf(combat)?.book.card === card ? orderFrom(control, combat, { type: "event", event }) : tellStale();
}

async function commit(desk: Desk, space: Workspace, control: HTMLElement): Promise<void> {
  const { table, fighter, refusal } = desk;
  if (!desk.isEditable) return tellStale("Locked");
  if (refusal) return notify("warn", refusalWords(refusal));
  space.edit(desk, desk.draft);
  const send = (): unknown => Promise.all([sendRequest(table.combat, fighter.id, desk.commitment), space.save()]);
  await waitForGm(control, { combat: table.combat, fighter: fighter.id }, send);
  space.select();
}

/** Adds to what the GM has already ruled about an attack. */
function overrule(space: Workspace, target: HTMLElement, change: Omit<AttackRuling, "index">): Promise<void> | void {
  const { fighter = "", index: at } = target.closest<HTMLElement>("[data-index]")?.dataset ?? {};
  const table = tableOf(space.combat);
  const attacker = table && findFighter(table.fight, fighter);
  if (!attacker) return tellStale();
  const index = Number(at);
  const attack = { ...rulingOn(attacker, index), ...change, index };
  return rule(space, target, { type: "override", fighter, attack });
}

function withGift(desk: Desk, to: string | undefined, die: number): Draft {
  const loose = desk.loose.some((held) => held.die === die);
  const laid = desk.draft.placed.findIndex((entry) => entry.die === die);
  return { ...(loose ? place(desk.draft, die, "coop") : desk.withDie({ laid }, "coop")), giftTo: to };
}

export const ACTIONS: Record<string, Action> = {
  select: (space, { dataset }) => space.select(dataset["fighter"]),
  fold: ({ unfolded }, { dataset: { key = "" } }) => unfolded.delete(key) || unfolded.add(key),
  tour: (_space, _target, event) => isRepeatClick(event) || takeBoardTour(),

  hold: (space, { dataset }) => (space.held = Number(dataset["loose"])),
  place: edit((desk, { dataset }, { held }) => desk.withDie({ loose: held }, dataset["slot"])),
  lift: edit((desk, { dataset }) => desk.withDie({ laid: Number(dataset["laid"]) })),
  clear: edit((desk) => desk.cleared()),
  quick: edit((desk, { dataset: { kind } }) => desk.quick(kind === "guard" || kind === "cheapest" ? kind : "best")),
  give: edit((desk, { dataset }) => withGift(desk, dataset["to"], Number(dataset["die"]))),

  roll: request(() => ({ type: "roll" })),
  rage: request(({ fighter }) => ({ type: "rage", taken: fighter.turn.rageDice })),
  keep: request(() => ({ type: "keep" })),
  takeBack: request(() => ({ type: "takeBack" })),
  commit: once(commit),
  answer: ({ combat }, target, event) => makeRoll(combat, event, target),
  sheet: once(({ fighter }, { combat }) => {
    const actor = combat.combatants.get(fighter.id)?.actor;
    if (actor) openSheet(actor);
  }),

  proceed: (space, target, event) =>
    moveRound(space.combat, event, target, async () => {
      await space.save();
      space.select();
    }),
  undo: ({ combat }, target, event) => moveRound(combat, event, target),
  end: ({ combat }, target, event) => moveRound(combat, event, target),
  export({ combat }) {
    const record = fightRecord(combat);
    if (record) downloadRecord(record);
  },
  arrange({ combat }, target) {
    const choices = { [target.dataset["choice"] ?? ""]: !isPressed(target) };
    return orderFrom(target, combat, { type: "arrange", choices });
  },
  unaware: once(({ fighter }, { combat }, target) => {
    const actor = combat.combatants.get(fighter.id)?.actor;
    return actor && waitForGm(target, { combat }, () => setCondition(actor, "unaware", !isPressed(target)));
  }),
  reroll: order((fighter) => ({ type: "rollFor", fighters: [fighter], again: true })),
  reopen: order((fighter) => ({ type: "reopen", fighter })),
  // A second press takes it back.
  standIn: order((fighter, button) =>
    isPressed(button)
      ? { type: "reopen", fighter }
      : { type: "standIn", fighter, how: button.dataset["how"] === "skip" ? "skip" : "guard" },
  ),

  overruling: (space) => (space.overruling = !space.overruling),
  ruleHit: (space, target) => overrule(space, target, { hit: target.dataset["hit"] === "true" }),
  goodIdea: (space, target) => overrule(space, target, { goodIdea: true }),
  ruleResult(space, target) {
    const { fighter = "", purpose = "", passes } = target.dataset;
    return rule(space, target, { type: "override", fighter, result: { purpose, passes: passes === "true" } });
  },
};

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
