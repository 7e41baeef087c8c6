import type * as v from "valibot";
import type { DraftDefaults } from "../combat/draft.ts";
import type { FighterState, Fight } from "../combat/state.ts";
import type { Die, Id } from "../model/values.ts";
import type { Weapon } from "../model/weapon.ts";
import type { Declaration, Draft } from "./index.ts";

/** A declaration that is being checked. `arms` has the weapon of each attack. */
export interface Declaring {
  fighter: FighterState;
  declaration: Declaration;
  arms: readonly Weapon[];
}

/** A draft that is being made into a declaration. */
export interface Drafting {
  fighter: FighterState;
  draft: Draft;
  defaults: DraftDefaults;
}

/** What one action adds to a draft. */
export interface DraftPart {
  /** Dice by slot. */
  dice: Record<string, readonly Die[] | Die | undefined>;
  choices?: Partial<Draft>;
}

/** What a declared action does at each moment. */
export interface ActionEffects {
  /** As it is first declared. */
  declared?(fight: Fight, declaration: Declaration): void;
  /** Once the round's blows have landed. */
  resolved?(declaring: Declaring): void;
  /** As the next round opens, for a fighter who is not out. */
  nextRound?(fighter: FighterState, declaration: Declaration): void;
}

/** One thing that dice can be placed on. Every part is required, so that none can be forgotten. */
export interface Action<Fields extends v.ObjectEntries, Choices extends v.ObjectEntries = {}> {
  /** Its fields in a declaration. */
  fields: Fields;
  /** What a draft holds for it besides dice. */
  choices: Choices;
  /** The slots where a draft's dice can lie, each with whether it holds only one die. */
  slots(fighter: FighterState, draft: Draft): Record<string, "one" | "many">;
  /** The dice that it spends. */
  dice(declaration: Declaration): readonly Die[] | undefined;
  /** Whether a revision may move its dice. */
  revisable: boolean;
  /** What a revision must leave alone, as a value to compare. */
  fixed(declaration: Declaration, fighter: FighterState): unknown;
  /** Refuses whom or what it names. A revision cannot change that, and is not checked again. */
  checkChoices(fight: Fight, declaring: Declaring): void;
  /** Refuses how its dice lie, in a revision too. That the hand holds them is checked already. */
  checkDice(declaring: Declaring): void;
  effects: ActionEffects;
  /** Those of its fields that must be changed for a viewer who `sees` only some fighters. */
  hide(declaration: Declaration, sees: (fighter: Id) => boolean): Partial<Declaration>;
  fromDraft(drafting: Drafting): Partial<Declaration>;
  toDraft(declaration: Declaration, fighter: FighterState): DraftPart;
}

/** For an action that has nothing to check. */
export function noCheck(): void {}

/** For an action that names no fighter. */
export function nothingHidden(): Partial<Declaration> {
  return {};
}

/** A list in an order of its own, so that two can be compared. */
export function sorted(items: readonly (number | string)[] = []): string[] {
  return items.map(String).toSorted();
}

export function diceIn({ placed }: Draft, slot: string): Die[] {
  return placed.filter((entry) => entry.slot === slot).map(({ die }) => die);
}

/** As a declaration writes them: absent, where there are none. */
export function anyDiceIn(draft: Draft, slot: string): Die[] | undefined {
  const dice = diceIn(draft, slot);
  return dice.length ? dice : undefined;
}
