import { BestiaryBrowser } from "../apps/bestiary/browser.ts";
import { addDirectoryTool } from "../apps/tools.ts";
import { restoreSceneMaps } from "../compat/scene-maps.ts";

export function register(): void {
  addDirectoryTool({
    id: "bestiary",
    label: "IRON.Bestiary.Title",
    icon: "fa-solid fa-dragon",
    gmOnly: true,
    open: () => BestiaryBrowser.open(),
  });
  Hooks.on("importAdventure", () => void restoreSceneMaps());
}
