/**
 * Giving an item to a character, or using one on them. A player may not write to another's character, so the wish is
 * stored on their own item and the active GM's client carries it out. It survives a reload, and cannot be forged.
 */
import { t } from "../compat/i18n.ts";
import { attempt, notify } from "../compat/notify.ts";
import { SYSTEM_ID } from "../constants.ts";
import { characterModel } from "../data/character/model.ts";
import { itemModel } from "../data/items/index.ts";
import { postCard } from "./cards.ts";
import { addItem } from "./equipment.ts";
import { refusal } from "./refuse.ts";
import { checkUse, useOn } from "./use.ts";

export interface Handover {
  action: "give" | "use";
  /** The id of a character in the world. */
  to: string;
  /** The id that the recipient's copy gets, so that a handover which is cut off and resumed makes only one. */
  id: string;
  quantity: number;
}

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Item: { [SYSTEM_ID]: { handover?: Handover | null } };
  }
}

export function pendingHandover(item: Item.Implementation): Handover | null {
  return item.flags[SYSTEM_ID]?.handover ?? null;
}

export function quantityOf(item: Item.Implementation): number {
  const model = itemModel(item);
  return model && "quantity" in model ? model.quantity : 1;
}

function withHandover(handover: Handover | null): { flags: { [SYSTEM_ID]: { handover: Handover | null } } } {
  return { flags: { [SYSTEM_ID]: { handover } } };
}

export async function cancelHandover(item: Item.Implementation): Promise<void> {
  if (pendingHandover(item)) await item.update(withHandover(null));
}

async function give(item: Item.Implementation, recipient: Actor.Implementation, handover: Handover): Promise<void> {
  const { actor, name, img } = item;
  const quantity = Math.min(handover.quantity, quantityOf(item));
  if (!Number.isInteger(quantity) || quantity < 1) return cancelHandover(item);
  const left = quantityOf(item) - quantity;
  if (!recipient.items.has(handover.id)) await addItem(recipient, item, { id: handover.id, quantity });
  if (left > 0) await item.update({ system: { quantity: left }, ...withHandover(null) });
  else await item.delete();
  const line = t("IRON.Give.Line", { from: actor?.name ?? "", to: recipient.name, quantity, name });
  await postCard({ title: name, img, lines: [line] }, { actor, visibility: "public" });
}

async function carryOut(item: Item.Implementation, handover: Handover): Promise<void> {
  const recipient = game.actors.get(handover.to);
  if (!recipient || !characterModel(recipient)) return cancelHandover(item);
  if (handover.action === "give") return give(item, recipient, handover);
  await cancelHandover(item);
  // The GM's own choice of private rolls must not hide a player's deed.
  await useOn(item, recipient, "public");
}

export async function handOver(
  item: Item.Implementation,
  recipient: Actor.Implementation,
  action: Handover["action"],
  quantity = 1,
): Promise<void> {
  const model = itemModel(item);
  if (!item.isOwner || !model) throw refusal("IRON.Campaign.NotYours", { name: item.name });
  if (action === "use") checkUse(model, recipient);
  if (action === "use" && recipient.isOwner) return useOn(item, recipient);
  const handover = { action, to: recipient.id ?? "", id: foundry.utils.randomID(), quantity };
  if (recipient.isOwner) return carryOut(item, handover);
  await item.update(withHandover(handover));
  if (!game.users.activeGM) notify("info", t("IRON.Give.Waiting", { name: recipient.name }));
}

let queue: Promise<unknown> = Promise.resolve();

/** On the active GM's client, carries out whatever is waiting on these items. */
export function settleHandovers(
  items: Item.Implementation[] = game.actors.contents.flatMap((actor) => actor.items.contents),
): void {
  if (!game.user.isActiveGM) return;
  for (const item of items.filter(pendingHandover)) {
    const settle = (): Promise<void> =>
      attempt(async () => {
        const handover = item.actor?.items.has(item.id ?? "") && pendingHandover(item);
        if (handover) await carryOut(item, handover);
      });
    queue = queue.then(settle, settle);
  }
}
