/** What weapons and abilities share: everything that the rules need to make an attack with one. */
import { ROLLED_HITS, SAVE_KINDS, type RolledDamage, type SaveKind, type Weapon } from "../../rules/fighter.ts";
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

export type AttackData = fields.SchemaField.InitializedData<AttackSchema>;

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
      cost: field.whole(1, { min: 0, max: 20 }),
      reload: field.whole(0, { min: 0, max: 20 }),
      hit: field.choice(ROLLED_HITS, "attack"),
      save: field.choice(SAVE_KINDS, "reflex"),
    }),
    // Ammunition or charges. With a maximum of 0 they are not counted.
    uses: field.pool(0),
    // A night's rest restores the uses.
    daily: field.flag(),
    unloaded: field.whole(0, { min: 0 }),
  };
}

function rolledDamage({ formula, cost, reload, hit, save }: AttackData["rolled"]): RolledDamage {
  return { formula, cost, hit, ...(reload > 0 && { reload }), ...(hit === "save" && { save }) };
}

/** Leaves out whatever is at the rules' default, so that fight records stay short. */
export function attackWeapon(item: { id: string | null; name: string }, data: AttackData): Weapon {
  return {
    id: item.id ?? item.name,
    name: item.name,
    ...(data.ranged && { ranged: true }),
    ...(data.count > 1 && { count: data.count }),
    ...(data.attackBonus !== 0 && { attackBonus: data.attackBonus }),
    ...(data.damageBonus !== 0 && { damageBonus: data.damageBonus }),
    ...(data.tags.length > 0 && { tags: [...data.tags] }),
    ...(data.bane.length > 0 && { bane: [...data.bane] }),
    ...(data.armorCap !== null && { armorCap: data.armorCap }),
    ...(data.sneak !== null && { sneak: data.sneak }),
    ...(data.rolled.formula !== "" && { rolled: rolledDamage(data.rolled) }),
    ...(data.uses.max > 0 && { uses: data.uses.value }),
    ...(data.unloaded > 0 && { unloaded: data.unloaded }),
    ...(!data.equipped && { stowed: true }),
  };
}
