import type { Held } from "../../rules/characters/hands.ts";
import type { Light } from "../../rules/characters/light.ts";
import type { Protection } from "../../rules/characters/numbers.ts";
import type { Weapon } from "../../rules/model/weapon.ts";
import { format, html, whole, type HtmlField, type WholeField } from "../fields.ts";
import type { AttackValues } from "./attack.ts";

export type ItemSchema = { format: WholeField; description: HtmlField };
export type CarriedSchema = { quantity: WholeField; slots: WholeField; price: WholeField };

export function itemSchema(): ItemSchema {
  return { format: format(), description: html() };
}

/** Fields of physical items. `slots` and `price` (in gold) are for one unit. */
export function carriedFields(): CarriedSchema {
  return { quantity: whole(1, { min: 0 }), slots: whole(1, { min: 0 }), price: whole(0, { min: 0 }) };
}

/** How many there are, and what one of them weighs and costs. */
export interface Stock {
  quantity: number;
  slots: number;
  price: number;
}

/** The formulas of the Health and Endurance that using it restores. Either may be blank. */
export interface Remedy {
  heals: string;
  refreshes: string;
}

/** A few words on what an item does. Anything but a string is left out. */
export type Trait = string | false | undefined;

/** The interface of every item, so that no caller tests an item's type. Defaults are false, null or empty. */
export abstract class BaseItemModel<Schema extends ItemSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  /** Whether a new one, made on a sheet, is in use at once. */
  static startsEquipped = true;

  /** Whether it is in use, so that its effects apply. */
  abstract get isEquipped(): boolean;

  /** Null if it is not a physical object, such as a spell. */
  get stock(): Stock | null {
    return null;
  }

  /** Teeth and claws: always ready, and no load. */
  get isNatural(): boolean {
    return false;
  }

  /** Its stock, if it counts towards the load. */
  get carried(): Stock | null {
    return this.isNatural ? null : this.stock;
  }

  /** Whether two of them always make one stack. */
  get alwaysStacks(): boolean {
    return false;
  }

  /** Whether using it spends one of its stock. */
  get isConsumable(): boolean {
    return false;
  }

  /** The hands that it takes while equipped. */
  get held(): Held | null {
    return null;
  }

  get protection(): Protection | null {
    return null;
  }

  /** Its attack fields, including counted uses. */
  get attack(): AttackValues | null {
    return null;
  }

  get remedy(): Remedy | null {
    return null;
  }

  /** What it gives when it is lit, if it can be. */
  get lightSource(): Light | null {
    return null;
  }

  /** Effects that do not pass to the bearer are given by using the item. */
  get effectsOfUse(): ActiveEffect.Implementation[] {
    return this.parent.effects.filter((effect) => !effect.transfer && !effect.disabled);
  }

  /** Whether using it affects a recipient, who must then be chosen. */
  get needsRecipient(): boolean {
    const { remedy } = this;
    return !!remedy && (remedy.heals !== "" || remedy.refreshes !== "" || this.effectsOfUse.length > 0);
  }

  /** Whether it has a Use button. A torch is spent by lighting it instead. */
  get isUsable(): boolean {
    return this.needsRecipient || (this.isConsumable && !this.lightSource) || !!this.attack?.rolled.formula;
  }

  /** The traits that only its type has. */
  get typeTraits(): Trait[] {
    return [];
  }

  /** The attack that it gives in a fight, if any. */
  toWeapon(): Weapon | null {
    return null;
  }

  /** Extra flat update data to save along with a change to one field on its sheet. */
  changesWith(path: string, value: unknown): Record<string, unknown> {
    const uses = this.attack?.uses;
    // Uses that were full stay full when the maximum changes.
    return path === "system.uses.max" && uses && uses.value === uses.max ? { "system.uses.value": value } : {};
  }
}
