/** An item's flame. It is kept in a flag, so that it stops no stacking and a copy of the item starts unlit. */
import * as v from "valibot";
import { SYSTEM_ID } from "../../constants.ts";
import { flameSchema, isBurning, timeLeft, type Flame } from "../../rules/characters/light.ts";
import type { ItemModel } from "./index.ts";

export const FLAME_FLAG = `flags.${SYSTEM_ID}.flame`;

/** A torch leaves its stack as it is lit, so its flame outlasts the stack. A lantern's does not. */
export function flameOf({ lightSource, isConsumable, stock, parent }: ItemModel): Flame | null {
  if (!lightSource || (!isConsumable && stock?.quantity === 0)) return null;
  const stored = v.safeParse(flameSchema, foundry.utils.getProperty(parent, FLAME_FLAG));
  return stored.success ? stored.output : null;
}

export function isLit(model: ItemModel): boolean {
  return isBurning(flameOf(model), game.time.worldTime);
}

/** Whether one has been taken from its stack and is not yet burnt out. */
export function isPartBurnt(model: ItemModel): boolean {
  return model.isConsumable && timeLeft(flameOf(model), game.time.worldTime) > 0;
}
