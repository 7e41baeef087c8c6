import type { Weapon } from "../../rules/model/weapon.ts";
import { AbilityModel } from "./ability.ts";
import { ArmorModel } from "./armor.ts";
import { GearModel } from "./gear.ts";
import { WeaponModel } from "./weapon.ts";

export { AbilityModel, ArmorModel, GearModel, WeaponModel };

export const ITEM_MODELS = { weapon: WeaponModel, armor: ArmorModel, gear: GearModel, ability: AbilityModel };

export const ITEM_TYPES = ["weapon", "armor", "gear", "ability"] as const;

export type ItemModel = WeaponModel | ArmorModel | GearModel | AbilityModel;

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Item: typeof ITEM_MODELS;
  }
}

/** The item's model, or null for a type that a module added. */
export function itemModel(item: Item.Implementation): ItemModel | null {
  const system: unknown = item.system;
  const ours =
    system instanceof WeaponModel ||
    system instanceof ArmorModel ||
    system instanceof GearModel ||
    system instanceof AbilityModel;
  return ours ? system : null;
}

/** An actor's items in the order of its sheet. */
export function sortedItems(actor: Actor.Implementation): Item.Implementation[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort);
}

export function itemModels(actor: Actor.Implementation): ItemModel[] {
  return sortedItems(actor).flatMap((item) => itemModel(item) ?? []);
}

/** The attack that an item gives, if any. */
export function weaponOf(model: ItemModel): Weapon | null {
  return "toWeapon" in model ? model.toWeapon() : null;
}

/** Whether it is in use, so that its effects apply. */
export function isEquipped(model: ItemModel): boolean {
  if (model instanceof WeaponModel) return !model.toWeapon().stowed;
  return model.equipped && (model instanceof AbilityModel || model.quantity > 0);
}
