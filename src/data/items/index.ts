import { AbilityModel } from "./ability.ts";
import { ArmorModel } from "./armor.ts";
import { BaseItemModel } from "./base.ts";
import { GearModel } from "./gear.ts";
import { WeaponModel } from "./weapon.ts";

interface ItemModels {
  weapon: typeof WeaponModel;
  armor: typeof ArmorModel;
  gear: typeof GearModel;
  ability: typeof AbilityModel;
}

export const ITEM_MODELS: ItemModels = {
  weapon: WeaponModel,
  armor: ArmorModel,
  gear: GearModel,
  ability: AbilityModel,
};

export type ItemType = keyof typeof ITEM_MODELS;
export type ItemModel = InstanceType<(typeof ITEM_MODELS)[ItemType]>;

export function isItemType(type: unknown): type is ItemType {
  return typeof type === "string" && Object.hasOwn(ITEM_MODELS, type);
}

export const ITEM_TYPES = Object.keys(ITEM_MODELS).filter(isItemType);

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Item: ItemModels;
  }
}

/** The item's model, or null for a type that a module added. */
export function itemModel(item: Item.Implementation): ItemModel | null {
  return item.system instanceof BaseItemModel ? (item.system as ItemModel) : null;
}

/** An actor's items in the order of its sheet. */
export function sortedItems(actor: Actor.Implementation): Item.Implementation[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort);
}

export function itemModels(actor: Actor.Implementation): ItemModel[] {
  return sortedItems(actor).flatMap((item) => itemModel(item) ?? []);
}
