import { SYSTEM_ID } from "../constants.ts";

/** A settings menu needs a window class at `init`. This one draws nothing, and loads the real one when it is opened. */
class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    const { openSelfCheck } = await import("../apps/self-check/app.ts");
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
