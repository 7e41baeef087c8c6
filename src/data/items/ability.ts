import { t } from "../../compat/i18n.ts";
import { weaponFromSource } from "../../rules/characters/weapon.ts";
import type { Weapon } from "../../rules/model/weapon.ts";
import { choice, formula, type ChoiceField, type FormulaField } from "../fields.ts";
import { attackSchema, type AttackSchema, type AttackValues } from "./attack.ts";
import { BaseItemModel, itemSchema, type ItemSchema, type Remedy, type Trait } from "./base.ts";

const ABILITY_KINDS = ["talent", "spell"] as const;

type Schema = ItemSchema &
  AttackSchema & { kind: ChoiceField<(typeof ABILITY_KINDS)[number]>; heals: FormulaField; refreshes: FormulaField };

export class AbilityModel extends BaseItemModel<Schema> {
  static picture = "systems/iron-threshold/icons/game/rune-stone.svg";

  static override defineSchema(): Schema {
    return {
      ...itemSchema(),
      ...attackSchema(),
      kind: choice(ABILITY_KINDS, "talent"),
      heals: formula(),
      refreshes: formula(),
    };
  }

  /** An ability with rolled damage is used in a fight as a weapon is. */
  override toWeapon(): Weapon | null {
    if (!this.rolled.formula) return null;
    return weaponFromSource({ _id: this.parent.id ?? "", name: this.parent.name, system: this });
  }

  get isEquipped(): boolean {
    return this.equipped;
  }

  override get attack(): AttackValues {
    return this;
  }

  override get remedy(): Remedy {
    return this;
  }

  override get isUsable(): boolean {
    return this.uses.max > 0 || super.isUsable;
  }

  override get typeTraits(): Trait[] {
    return [this.kind === "spell" && !this.rolled.formula && t("IRON.Trait.Spell")];
  }
}
