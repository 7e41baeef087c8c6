import { SYSTEM_ID } from "../constants.ts";

/** `name`, `label` and `hint` are language keys. */
interface Menu {
  name: string;
  label: string;
  hint: string;
  icon: string;
}

/** Puts a GM's button among the system's settings. Call it during `init`. */
export function addSettingsMenu(key: string, menu: Menu, open: () => Promise<unknown>): void {
  /** Foundry makes a new window on each click of a settings menu. This stub opens our one window instead. */
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const settings = game.settings as { registerMenu(system: string, key: string, menu: object): void };
  settings.registerMenu(SYSTEM_ID, key, { ...menu, type: Opener, restricted: true });
}
