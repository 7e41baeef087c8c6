import { t } from "../compat/i18n.ts";
import { notify } from "../compat/notify.ts";
import {
  AbilityModel,
  ArmorModel,
  isEquipped,
  itemModel,
  itemModels,
  sortedItems,
  WeaponModel,
  type ItemModel,
} from "../data/items/index.ts";
import { mustStow, type Held } from "../rules/characters/hands.ts";
import { inFight, refusal } from "./refuse.ts";

/** Foundry leaves this much room between the `sort` values of neighbours. */
const SORT_STEP = 100_000;

function asHeld(model: ItemModel): Held | null {
  const id = model.parent.id ?? "";
  if (model instanceof WeaponModel && !model.natural) return { id, hands: model.hands };
  return model instanceof ArmorModel && model.kind === "shield" ? { id, hands: 1, shield: true } : null;
}

export function heldBy(actor: Actor.Implementation): Held[] {
  return itemModels(actor)
    .filter(isEquipped)
    .flatMap((model) => asHeld(model) ?? []);
}

/** The weapons that stay in hand when one more is taken up on the board, where a shield stays as it is. */
export function keptInHand(actor: Actor.Implementation, wielded: readonly string[], taken: string): string[] {
  const things = itemModels(actor).flatMap((model) => asHeld(model) ?? []);
  const held = [...things.filter(({ id }) => wielded.includes(id)), ...heldBy(actor).filter(({ shield }) => shield)];
  const thing = things.find(({ id }) => id === taken);
  const stowed = thing ? mustStow(held, thing) : [];
  return wielded.filter((id) => !stowed.includes(id));
}

/** The ids of what the actor must put away to equip this. */
function displacedBy(actor: Actor.Implementation, model: ItemModel): string[] {
  const held = asHeld(model);
  if (held) return mustStow(heldBy(actor), held);
  if (!(model instanceof ArmorModel)) return [];
  const suits = itemModels(actor).filter((other) => other instanceof ArmorModel && other.equipped && !asHeld(other));
  return suits.flatMap((suit) => suit.parent.id ?? []);
}

/** In a fight a player changes weapons on the board, for a Do die. The GM may override that. */
export function changesOnBoard(actor: Actor.Implementation, model: ItemModel): boolean {
  return "toWeapon" in model && model.toWeapon() !== null && !game.user.isGM && inFight(actor);
}

export async function toggleEquipped(item: Item.Implementation): Promise<void> {
  const { actor } = item;
  const model = itemModel(item);
  if (!actor || !model) return;
  const displaced = model.equipped ? [] : displacedBy(actor, model).flatMap((id) => actor.items.get(id) ?? []);
  const moved = [item, ...displaced].flatMap((other) => itemModel(other) ?? []);
  if (moved.some((other) => changesOnBoard(actor, other))) throw refusal("IRON.Gear.OnBoard");
  await actor.updateEmbeddedDocuments("Item", [
    { _id: item.id, system: { equipped: !model.equipped } },
    ...displaced.map(({ id }) => ({ _id: id, system: { equipped: false } })),
  ]);
  if (displaced.length > 0)
    notify("info", t("IRON.Gear.Stowed", { names: displaced.map(({ name }) => name).join(", ") }));
}

/** Puts a copy of an item at the end of an actor's list. It is equipped only if nothing must make way for it. */
export async function addItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
  given: { id?: string; quantity?: number } = {},
): Promise<void> {
  const model = itemModel(item);
  const equipped = model && displacedBy(actor, model).length === 0 && !(asHeld(model) && inFight(actor));
  const quantity = model instanceof AbilityModel ? undefined : given.quantity;
  const { name, type, img, flags, effects, system } = item.toObject();
  const data: object = {
    _id: given.id ?? foundry.utils.randomID(),
    img,
    effects,
    // Our own flag is a pending handover, which must not travel with the copy.
    flags: { ...flags, "iron-threshold": {} },
    sort: (sortedItems(actor).at(-1)?.sort ?? 0) + SORT_STEP,
    system: { ...system, ...(model && { equipped }), ...(quantity !== undefined && { quantity }) },
  };
  await actor.createEmbeddedDocuments("Item", [{ name, type, ...data }], { keepId: true });
}

/** Moves an item to where another of the same actor stands. */
export async function moveItem(item: Item.Implementation, place: Item.Implementation): Promise<void> {
  if (!item.actor || item === place) return;
  const items = sortedItems(item.actor);
  const order = items.filter((other) => other !== item).toSpliced(items.indexOf(place), 0, item);
  const updates = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP }));
  await item.actor.updateEmbeddedDocuments("Item", updates);
}
