import { openSelfCheck } from "../apps/self-check/app.ts";
import { addSettingsMenu } from "../apps/settings-menu.ts";

export function register(): void {
  const words = { name: "IRON.SelfCheck.Title", label: "IRON.SelfCheck.Open", hint: "IRON.SelfCheck.Hint" };
  addSettingsMenu("selfCheck", { ...words, icon: "fa-solid fa-stethoscope" }, openSelfCheck);
}
