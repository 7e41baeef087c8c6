/** Release 0.1 stored no lights. Its copies of the pack's torch and lantern get the light that the pack now has. */
import type { Light } from "../../rules/characters/light.ts";
import { valueOfOriginal, type Copy, type Original } from "./pack-copies.ts";

export const FIRST_LIGHTS: readonly Original<Light>[] = [
  ["itemLantern00000", "Horn lantern", "old-lantern", { bright: 4, dim: 8, minutes: 240 }],
  ["itemTorch0000000", "Torch", "torch", { bright: 5, dim: 10, minutes: 60 }],
];

export function lightOfCopy(copy: Copy): Light | null {
  const light = valueOfOriginal(FIRST_LIGHTS, copy);
  return light && { ...light };
}
