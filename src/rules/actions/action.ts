import type * as v from "valibot";
import type { Dice } from "../combat/dice.ts";
import type { DraftDefaults } from "../combat/draft.ts";
import type { FightOptions } from "../combat/options.ts";
import type { Manoeuvre } from "../combat/report.ts";
import type { FighterState, Fight } from "../combat/state.ts";
import type { Die, Id } from "../model/values.ts";
import type { Weapon } from "../model/weapon.ts";
import type { Declaration, Draft } from "./index.ts";

/** A declaration that is being checked. `arms` has the weapon of each attack. */
export interface Declaring {
  fighter: FighterState;
  declaration: Declaration;
  arms: readonly Weapon[];
  options: FightOptions;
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

/** Hooks that apply a declared action, one for each point in the round. */
export interface ActionEffects {
  /** When it is first declared; not on a revision. */
  declared?(fight: Fight, declaration: Declaration): void;
  /** Works out what it tries at Resolve, and changes nothing. Previews call it too. */
  tried?(fight: Fight, fighter: FighterState, declaration: Declaration): Manoeuvre | undefined;
  /** Applies what was tried, if it works. It runs last in Resolve, so that a condition lasts through the next round. */
  worked?(fight: Fight, manoeuvre: Manoeuvre, declaration: Declaration, dice: Dice): void;
  /** Once the round's blows have landed. */
  resolved?(declaring: Declaring): void;
  /** As the next round opens, for a fighter who is not out. */
  nextRound?(fighter: FighterState, declaration: Declaration): void;
}

/** One thing that dice can be placed on. Every member is required, so that a new action cannot omit one. */
export interface Action<Fields extends v.ObjectEntries, Choices extends v.ObjectEntries = {}> {
  /** Its fields in a declaration. */
  fields: Fields;
  /** What a draft holds for it besides dice. */
  choices: Choices;
  /** The slots where a draft can place dice, and whether each holds one die or many. */
  slots(fighter: FighterState, draft: Draft): Record<string, "one" | "many">;
  /** The dice that it spends. */
  dice(declaration: Declaration): readonly Die[] | undefined;
  /** Whether a revision may move its dice. */
  revisable: boolean;
  /** What a revision must leave alone, as a value to compare. */
  fixed(declaration: Declaration, fighter: FighterState): unknown;
  /** Throws if its target or other choice is illegal. Skipped on a revision, which cannot change those. */
  checkChoices(fight: Fight, declaring: Declaring): void;
  /** Throws if its dice are placed illegally, on a revision too. The caller checks that the hand holds them. */
  checkDice(declaring: Declaring): void;
  effects: ActionEffects;
  /** Replacements for those of its fields that name a fighter whom the viewer cannot see. */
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

/** The items in a fixed order, so that two lists can be compared. */
export function sorted(items: readonly (number | string)[] = []): string[] {
  return items.map(String).toSorted();
}

export function diceIn({ placed }: Draft, slot: string): Die[] {
  return placed.filter((entry) => entry.slot === slot).map(({ die }) => die);
}

/** The dice in a slot, or undefined if there are none: a declaration omits an empty list. */
export function anyDiceIn(draft: Draft, slot: string): Die[] | undefined {
  const dice = diceIn(draft, slot);
  return dice.length ? dice : undefined;
}
