/** The interface of an action's view on the board, and helpers for building one. */
import { t } from "../../../compat/i18n.ts";
import type { Declaration, Draft } from "../../../rules/actions/index.ts";
import type { FighterState } from "../../../rules/combat/state.ts";
import type { FightView } from "../../../rules/combat/view.ts";
import type { HandDie } from "../../fight/hand.ts";
import { nameIn } from "../../fight/names.ts";
import { Desk } from "../desk.ts";

export interface Choice {
  value: string;
  label: string;
  selected: boolean;
}

export interface Select {
  field: string;
  label: string;
  options: Choice[];
}

/** A slot on the desk where dice can be placed. */
export interface SlotContext {
  slot: string;
  label: string;
  hint: string;
  dice: { index: number; view: HandDie | undefined }[];
  open: boolean;
  /** Seldom used: it is offered as a small button, and has a box only while it holds dice. */
  rare?: boolean;
  /** What its dice would do. */
  note?: string;
  /** The choices that go with its dice. */
  selects?: Select[];
  text?: { field: string; label: string; value: string; most: number };
}

export interface Declared {
  view: FightView;
  fighter: FighterState;
  declaration: Declaration;
}

/** How one action looks on the board. Every part is required, so that none can be forgotten. */
export interface ActionView {
  /** Phrases for its part of a declaration. Anything but a string is left out. */
  phrases(declared: Declared): unknown[];
  /** Its slots below the attack lines. */
  slots(desk: Desk): SlotContext[];
  /** Draft updates for its controls, by `data-field`. On invalid input they throw a `RulesError`. */
  fields: Record<string, (desk: Desk, control: HTMLInputElement) => Draft>;
  /** Warnings about choices that are legal, but may be mistakes. */
  warnings(desk: Desk): string[];
}

export function choices(entries: [string, string][], chosen: string | undefined): Choice[] {
  return entries.map(([value, label]) => ({ value, label, selected: value === (chosen ?? "") }));
}

export function fighterChoices({ view }: Desk, fighters: FighterState[]): [string, string][] {
  return fighters.map(({ id }) => [id, nameIn(view, id)]);
}

export function slotContext(desk: Desk, slot: string, more: Partial<SlotContext> = {}): SlotContext {
  const [kind = ""] = slot.split(" ");
  const dice = desk.draft.placed.flatMap((entry, index) =>
    entry.slot === slot ? [{ index, view: desk.laid[index] }] : [],
  );
  return {
    slot,
    label: t(`IRON.Slot.${kind}`),
    hint: t(`IRON.SlotHint.${kind}`),
    dice,
    open: desk.accepts(slot),
    ...more,
  };
}

export function selectOf(field: string, options: Choice[]): Select {
  return { field, label: t(`IRON.Desk.Field.${field}`), options };
}
