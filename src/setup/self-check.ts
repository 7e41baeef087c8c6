import { openSelfCheck } from "../apps/self-check/app.ts";
import { SYSTEM_ID } from "../constants.ts";

/** Foundry makes a new window on each click of a settings menu. This stub opens the one self-check window instead. */
class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await openSelfCheck();
    return this;
  }
}

export function register(): void {
  const settings = game.settings as { registerMenu(system: string, key: string, menu: object): void };
  settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "IRON.SelfCheck.Title",
    label: "IRON.SelfCheck.Open",
    hint: "IRON.SelfCheck.Hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu,
    restricted: true,
  });
}
