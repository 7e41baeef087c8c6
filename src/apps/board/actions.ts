/** What each of the board's buttons and fields does. The board is drawn again after each. */
import { keptInHand } from "../../campaign/equipment.ts";
import { setCondition } from "../../data/effects.ts";
import type { Order, Request } from "../../data/fight/orders.ts";
import { readFraction, readWhole } from "../../rules/characters/typed.ts";
import { rulingOn } from "../../rules/combat/attacks.ts";
import { place, type Draft } from "../../rules/combat/draft.ts";
import type { AttackRuling } from "../../rules/combat/record.ts";
import { findFighter } from "../../rules/combat/state.ts";
import { DELAY_ACTIONS } from "../../rules/fighter.ts";
import { tableOf } from "../../table/lookup.ts";
import { sendOrder, sendRequest } from "../../table/post.ts";
import { downloadRecord, fightRecord } from "../../table/record.ts";
import { openSheet } from "../base.ts";
import { isRepeatClick, makeRoll, moveRound } from "../fight/controls.ts";
import { takeBoardTour } from "../tour/board-tour.ts";
import type { Desk } from "./desk.ts";
import type { Workspace } from "./workspace.ts";

export type Action = (space: Workspace, target: HTMLElement, event: Event) => unknown;

/** An action for the selected fighter that a double click must not repeat. */
function once(act: (desk: Desk, space: Workspace, target: HTMLElement) => unknown): Action {
  return (space, target, event) => {
    const desk = space.desk();
    // The selection may have moved on since the button was drawn.
    const drawnFor = target.closest<HTMLElement>("[data-desk]")?.dataset["desk"];
    return desk && desk.fighter.id === drawnFor && !isRepeatClick(event) ? act(desk, space, target) : undefined;
  };
}

function request(make: (desk: Desk) => Request): Action {
  return once((desk, { combat }) => sendRequest(combat, desk.fighter.id, make(desk)));
}

function order(make: (fighter: string, target: HTMLElement) => Order): Action {
  return once(({ fighter }, { combat }, target) => sendOrder(combat, make(fighter.id, target)));
}

/** Adds to what the GM has already ruled about an attack. */
function overrule(
  { combat }: Workspace,
  target: HTMLElement,
  change: Omit<AttackRuling, "index">,
): Promise<void> | undefined {
  const { fighter = "", index: at } = target.closest<HTMLElement>("[data-index]")?.dataset ?? {};
  const table = tableOf(combat);
  const attacker = table && findFighter(table.fight, fighter);
  if (!attacker) return undefined;
  const index = Number(at);
  const attack = { ...rulingOn(attacker, index), ...change, index };
  return sendOrder(combat, { type: "event", event: { type: "override", fighter, attack } });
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
  place: (space, { dataset }) => space.edit((desk) => desk.withDie({ loose: space.held }, dataset["slot"])),
  lift: (space, { dataset }) => space.edit((desk) => desk.withDie({ laid: Number(dataset["laid"]) })),
  clear: (space) => space.edit((desk) => desk.cleared()),
  quick: (space, { dataset: { kind } }) =>
    space.edit((desk) => desk.quick(kind === "guard" || kind === "cheapest" ? kind : "best")),
  give: (space, { dataset }) => space.edit((desk) => withGift(desk, dataset["to"], Number(dataset["die"]))),

  roll: request(() => ({ type: "roll" })),
  rage: request(({ fighter }) => ({ type: "rage", taken: fighter.turn.rageDice })),
  keep: request(() => ({ type: "keep" })),
  takeBack: request(() => ({ type: "takeBack" })),
  commit: once(async (desk, space) => {
    if (desk.refusal) return;
    space.edit(({ draft }) => draft);
    await Promise.all([desk.commit(), space.save()]);
    space.select();
  }),
  answer: ({ combat }, target, event) => makeRoll(combat, event, target),
  sheet: once(({ fighter }, { combat }) => {
    const actor = combat.combatants.get(fighter.id)?.actor;
    if (actor) openSheet(actor);
  }),

  async proceed(space, target, event) {
    await space.save();
    space.select();
    await moveRound(space.combat, event, target);
  },
  undo: ({ combat }, target, event) => moveRound(combat, event, target),
  end: ({ combat }) => combat.endCombat(),
  export({ combat }) {
    const record = fightRecord(combat);
    if (record) downloadRecord(record);
  },
  arrange({ combat }, target) {
    const choices = { [target.dataset["choice"] ?? ""]: target.getAttribute("aria-pressed") !== "true" };
    return sendOrder(combat, { type: "arrange", choices });
  },
  unaware: once(({ fighter }, { combat }, target) => {
    const actor = combat.combatants.get(fighter.id)?.actor;
    return actor && setCondition(actor, "unaware", target.getAttribute("aria-pressed") !== "true");
  }),
  reroll: order((fighter) => ({ type: "rollFor", fighters: [fighter], again: true })),
  reopen: order((fighter) => ({ type: "reopen", fighter })),
  standIn: order((fighter, { dataset }) => ({
    type: "standIn",
    fighter,
    how: dataset["how"] === "skip" ? "skip" : "guard",
  })),

  overruling: (space) => (space.overruling = !space.overruling),
  ruleHit: (space, target) => overrule(space, target, { hit: target.dataset["hit"] === "true" }),
  goodIdea: (space, target) => overrule(space, target, { goodIdea: true }),
  ruleResult({ combat }, { dataset: { fighter = "", purpose = "", passes } }) {
    const result = { purpose, passes: passes === "true" };
    return sendOrder(combat, { type: "event", event: { type: "override", fighter, result } });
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

type Field = (space: Workspace, control: HTMLInputElement) => unknown;

function lineField(read: (value: string) => Parameters<Desk["withLine"]>[1]): Field {
  return (space, { value, dataset }) => space.edit((desk) => desk.withLine(dataset["line"] ?? "", read(value)));
}

/** By `data-field`. One that cannot read what was typed throws a `RulesError`, and changes nothing. */
export const FIELDS: Record<string, Field> = {
  target: lineField((target) => ({ target, range: undefined, aim: undefined })),
  aim: lineField((aim) => ({ aim: aim || undefined })),
  // Left blank, the range is measured again.
  range: lineField((typed) => ({
    range: typed.trim() ? readFraction(typed.replace(/\s*m\s*$/i, ""), { min: 0 }) : undefined,
  })),
  delayFor: (space, { value }) =>
    space.edit(({ draft }) => ({ ...draft, delayFor: DELAY_ACTIONS.find((action) => action === value) })),
  giftTo: (space, { value }) => space.edit(({ draft }) => ({ ...draft, giftTo: value })),
  release: (space, { checked }) => space.edit(({ draft }) => ({ ...draft, release: checked })),
  reload: (space, { checked }) => space.edit(({ draft }) => ({ ...draft, noReload: !checked })),
  wield: (space, { value, checked }) => space.edit((desk) => withWielded(desk, value, checked)),
  side(space, { value: side }) {
    const fighter = space.desk()?.fighter.id;
    return fighter && sendOrder(space.combat, { type: "side", fighter, side });
  },
  damage: (space, control) =>
    overrule(space, control, { damage: control.value.trim() ? readWhole(control.value, { min: 0 }) : undefined }),
};
