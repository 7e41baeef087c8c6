import { SelfCheck } from "../apps/self-check/app.ts";
import { SYSTEM_ID } from "../constants.ts";

export function register(): void {
  const settings = game.settings as { registerMenu(system: string, key: string, menu: object): void };
  settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "IRON.SelfCheck.Title",
    label: "IRON.SelfCheck.Open",
    hint: "IRON.SelfCheck.Hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheck,
    restricted: true,
  });
}
