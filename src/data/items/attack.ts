/** What weapons and abilities share: everything that the rules need to make an attack with one. */
import { ROLLED_DEFAULTS } from "../../rules/characters/weapon.ts";
import { SAVE_KINDS, type SaveKind } from "../../rules/model/saves.ts";
import { ROLLED_HITS, type RolledDamage } from "../../rules/model/weapon.ts";
import * as field from "../fields.ts";

import fields = foundry.data.fields;

export type AttackSchema = {
  equipped: field.FlagField;
  ranged: field.FlagField;
  count: field.WholeField;
  attackBonus: field.WholeField;
  damageBonus: field.WholeField;
  tags: field.TextListField;
  bane: field.TextListField;
  armorCap: field.OptionalWholeField;
  sneak: field.OptionalWholeField;
  rolled: fields.SchemaField<{
    formula: field.FormulaField;
    cost: field.WholeField;
    reload: field.WholeField;
    hit: field.ChoiceField<RolledDamage["hit"]>;
    save: field.ChoiceField<SaveKind>;
  }>;
  uses: field.PoolField;
  daily: field.FlagField;
  unloaded: field.WholeField;
};

export function attackSchema(): AttackSchema {
  return {
    equipped: field.flag(true),
    ranged: field.flag(),
    count: field.whole(1, { min: 1, max: 20 }),
    attackBonus: field.whole(0),
    damageBonus: field.whole(0),
    tags: field.textList(),
    bane: field.textList(),
    armorCap: field.optionalWhole({ min: 0 }),
    sneak: field.optionalWhole({ min: 1 }),
    // With a blank formula, damage comes from Damage dice.
    rolled: new fields.SchemaField({
      formula: field.formula(),
      cost: field.whole(ROLLED_DEFAULTS.cost, { min: 0, max: 20 }),
      reload: field.whole(ROLLED_DEFAULTS.reload, { min: 0, max: 20 }),
      hit: field.choice(ROLLED_HITS, ROLLED_DEFAULTS.hit),
      save: field.choice(SAVE_KINDS, ROLLED_DEFAULTS.save),
    }),
    // Ammunition or charges. With a maximum of 0 they are not counted.
    uses: field.pool(0),
    // A night's rest restores the uses.
    daily: field.flag(),
    unloaded: field.whole(0, { min: 0 }),
  };
}

export type AttackValues = fields.SchemaField.InitializedData<AttackSchema>;
