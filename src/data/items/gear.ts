import { flag, formula, type FlagField, type FormulaField } from "../fields.ts";
import { carriedFields, itemSchema, type CarriedSchema, type ItemSchema } from "./base.ts";

type Schema = ItemSchema &
  CarriedSchema & { equipped: FlagField; consumable: FlagField; heals: FormulaField; refreshes: FormulaField };

export class GearModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return {
      ...itemSchema(),
      ...carriedFields(),
      equipped: flag(true),
      // Using it spends one of the quantity.
      consumable: flag(),
      // Health and Endurance that using it restores.
      heals: formula(),
      refreshes: formula(),
    };
  }
}
