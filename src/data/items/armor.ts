import { ARMOR_BONUS, ARMOR_KINDS, type ArmorKind } from "../../rules/characters/numbers.ts";
import { choice, flag, whole, type ChoiceField, type FlagField, type WholeField } from "../fields.ts";
import { carriedFields, itemSchema, type CarriedSchema, type ItemSchema } from "./base.ts";

type Schema = ItemSchema & CarriedSchema & { kind: ChoiceField<ArmorKind>; bonus: WholeField; equipped: FlagField };

export class ArmorModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return {
      ...itemSchema(),
      ...carriedFields(),
      kind: choice(ARMOR_KINDS, "light"),
      bonus: whole(ARMOR_BONUS.light, { min: 0 }),
      equipped: flag(true),
    };
  }
}
