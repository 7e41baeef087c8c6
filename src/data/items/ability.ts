import { weaponFromSource } from "../../rules/characters/weapon.ts";
import type { Weapon } from "../../rules/model/weapon.ts";
import { choice, formula, type ChoiceField, type FormulaField } from "../fields.ts";
import { attackSchema, type AttackSchema } from "./attack.ts";
import { itemSchema, type ItemSchema } from "./base.ts";

const ABILITY_KINDS = ["talent", "spell"] as const;

type Schema = ItemSchema &
  AttackSchema & { kind: ChoiceField<(typeof ABILITY_KINDS)[number]>; heals: FormulaField; refreshes: FormulaField };

export class AbilityModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return {
      ...itemSchema(),
      ...attackSchema(),
      kind: choice(ABILITY_KINDS, "talent"),
      // Health and Endurance that using it restores.
      heals: formula(),
      refreshes: formula(),
    };
  }

  /** An ability with rolled damage is used in a fight as a weapon is. */
  toWeapon(): Weapon | null {
    if (!this.rolled.formula) return null;
    return weaponFromSource({ _id: this.parent.id ?? "", name: this.parent.name, system: this });
  }
}
