import { flag, formula, type FlagField, type FormulaField } from "../fields.ts";
import {
  BaseItemModel,
  carriedFields,
  itemSchema,
  type CarriedSchema,
  type ItemSchema,
  type Remedy,
  type Stock,
} from "./base.ts";

type Schema = ItemSchema &
  CarriedSchema & { equipped: FlagField; consumable: FlagField; heals: FormulaField; refreshes: FormulaField };

export class GearModel extends BaseItemModel<Schema> {
  static picture = "systems/iron-threshold/icons/game/knapsack.svg";

  static override defineSchema(): Schema {
    return {
      ...itemSchema(),
      ...carriedFields(),
      equipped: flag(true),
      consumable: flag(),
      heals: formula(),
      refreshes: formula(),
    };
  }

  get isEquipped(): boolean {
    return this.equipped && this.quantity > 0;
  }

  override get stock(): Stock {
    return this;
  }

  override get alwaysStacks(): boolean {
    return true;
  }

  override get isConsumable(): boolean {
    return this.consumable;
  }

  override get remedy(): Remedy {
    return this;
  }
}
