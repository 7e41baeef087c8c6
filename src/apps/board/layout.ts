/** The board's two layouts: which one this client has chosen, and where each opens. */
import { SYSTEM_ID } from "../../constants.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "iron-threshold.compactBoard": boolean;
  }
}

export type Layout = "full" | "compact";

export interface Size {
  width: number;
  height: number;
}

/** Under a quarter of the map on a screen of 1366×768. */
const COMPACT: Size = { width: 340, height: 570 };
const MARGIN = 8;

export function registerLayoutSetting(onChange: () => void): void {
  const words = { name: "IRON.Compact.Setting.Name", hint: "IRON.Compact.Setting.Hint" };
  const setting = { ...words, scope: "client", config: true, type: Boolean, default: false, onChange } as const;
  game.settings.register(SYSTEM_ID, "compactBoard", setting);
}

export function chosenLayout(): Layout {
  return game.settings.get(SYSTEM_ID, "compactBoard") ? "compact" : "full";
}

export async function switchLayout(): Promise<void> {
  await game.settings.set(SYSTEM_ID, "compactBoard", chosenLayout() === "full");
}

/** The compact board stands against the sidebar, and the full one in the middle of the map. */
export function firstPosition(layout: Layout, full: Size): Size & { left: number; top: number } {
  const mapWidth = document.getElementById("sidebar")?.getBoundingClientRect().left || window.innerWidth;
  if (layout === "compact") return { ...COMPACT, left: Math.max(0, mapWidth - COMPACT.width - MARGIN), top: MARGIN };
  const [left, top] = [(mapWidth - full.width) / 2, (window.innerHeight - full.height) / 2];
  return { ...full, left: Math.max(0, left), top: Math.max(0, top) };
}
