/** Which slots are drawn as boxes, and which are offered as small buttons. */
import type { Layout } from "./layout.ts";
import type { SlotContext } from "./views/view.ts";

export interface SlotGroups {
  /** Boxes that are there with or without dice. */
  slots: SlotContext[];
  /** A button for each of the others. It stays when its slot is filled, so that nothing moves under a second click. */
  tray: SlotContext[];
  /** The boxes of those in the tray that hold dice. */
  inUse: SlotContext[];
}

export function groupSlots(all: SlotContext[], layout: Layout): SlotGroups {
  const slots = layout === "compact" ? [] : all.filter(({ rare }) => !rare);
  const others = all.filter((slot) => !slots.includes(slot));
  const tray = [...others.filter(({ rare }) => !rare), ...others.filter(({ rare }) => rare)];
  return { slots, tray, inUse: tray.filter(({ dice }) => dice.length > 0) };
}
