import { t } from "../../compat/i18n.ts";
import { SYSTEM_ID } from "../../constants.ts";
import type { Held } from "../../rules/characters/hands.ts";
import { HANDS } from "../../rules/characters/numbers.ts";
import { weaponFromSource } from "../../rules/characters/weapon.ts";
import { DEFAULTS } from "../../rules/defaults.ts";
import { FAMILY_IDS, type FamilyId, type Weapon } from "../../rules/model/weapon.ts";
import { flag, whole, type FlagField, type WholeField } from "../fields.ts";
import { optionalChoice, type OptionalChoiceField } from "../monster/fields.ts";
import { attackSchema, type AttackSchema, type AttackValues } from "./attack.ts";
import {
  BaseItemModel,
  carriedFields,
  itemSchema,
  type CarriedSchema,
  type ItemSchema,
  type Stock,
  type Trait,
} from "./base.ts";

type Schema = ItemSchema &
  CarriedSchema &
  AttackSchema & { hands: WholeField; huge: FlagField; natural: FlagField; family: OptionalChoiceField<FamilyId> };

export class WeaponModel extends BaseItemModel<Schema> {
  static picture = "systems/iron-threshold/icons/game/broadsword.svg";
  static override startsEquipped = false;

  static override defineSchema(): Schema {
    return {
      ...itemSchema(),
      ...carriedFields(),
      ...attackSchema(),
      hands: whole(1, { min: 0, max: HANDS }),
      // It makes the family `huge`. Ticking it on the sheet fills in the usual bonuses and slots, which stay editable.
      huge: flag(),
      natural: flag(),
      family: optionalChoice(FAMILY_IDS),
    };
  }

  override toWeapon(): Weapon {
    return weaponFromSource({ _id: this.parent.id ?? "", name: this.parent.name, system: this });
  }

  get isEquipped(): boolean {
    return !this.toWeapon().stowed;
  }

  override get stock(): Stock {
    return this;
  }

  override get isNatural(): boolean {
    return this.natural;
  }

  override get held(): Held | null {
    return this.natural ? null : { id: this.parent.id ?? "", hands: this.hands };
  }

  override get attack(): AttackValues {
    return this;
  }

  override get typeTraits(): Trait[] {
    return [this.huge && t("IRON.Trait.Huge"), !this.natural && this.hands > 1 && t("IRON.Trait.TwoHands")];
  }

  /** Ticking Huge adds the usual bonuses and size. Unticking it restores the earlier values. */
  override changesWith(path: string, value: unknown): Record<string, unknown> {
    if (path !== "system.huge") return super.changesWith(path, value);
    const { attackBonus, damageBonus, hands, slots, parent: item } = this;
    const huge = value === true;
    const sign = huge ? 1 : -1;
    const size = huge ? { hands: HANDS, slots: DEFAULTS.huge.slots } : item.flags[SYSTEM_ID]?.beforeHuge;
    return {
      "system.attackBonus": attackBonus + sign * DEFAULTS.huge.attackBonus,
      "system.damageBonus": damageBonus + sign * DEFAULTS.huge.damageBonus,
      "system.hands": size?.hands ?? 1,
      "system.slots": size?.slots ?? 1,
      ...(huge && { [`flags.${SYSTEM_ID}.beforeHuge`]: { hands, slots } }),
    };
  }
}
