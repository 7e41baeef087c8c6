import { HANDS } from "../../rules/characters/numbers.ts";
import { weaponFromSource } from "../../rules/characters/weapon.ts";
import type { Weapon } from "../../rules/model/weapon.ts";
import { flag, whole, type FlagField, type WholeField } from "../fields.ts";
import { attackSchema, type AttackSchema } from "./attack.ts";
import { carriedFields, itemSchema, type CarriedSchema, type ItemSchema } from "./base.ts";

type Schema = ItemSchema & CarriedSchema & AttackSchema & { hands: WholeField; huge: FlagField; natural: FlagField };

export class WeaponModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return {
      ...itemSchema(),
      ...carriedFields(),
      ...attackSchema(),
      hands: whole(1, { min: 0, max: HANDS }),
      // A label. Ticking it on the sheet fills in the usual bonuses and slots, which stay editable.
      huge: flag(),
      // Teeth and claws: always ready, and no load.
      natural: flag(),
    };
  }

  toWeapon(): Weapon {
    return weaponFromSource({ _id: this.parent.id ?? "", name: this.parent.name, system: this });
  }
}
