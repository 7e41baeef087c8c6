import { IronActorSheet, IronApp, IronItemSheet } from "../apps/base.ts";
import { openRulesetSwitch } from "../apps/ruleset/switch.ts";
import { addSettingsMenu } from "../apps/settings-menu.ts";
import { registerRuleset, settleRuleset } from "../data/ruleset.ts";

/** Almost every window shows something that depends on the rule set. */
function redrawWindows(): void {
  for (const instance of foundry.applications.instances.values()) {
    const app: unknown = instance;
    if (app instanceof IronApp || app instanceof IronActorSheet || app instanceof IronItemSheet) void app.render();
  }
  void ui.combat?.render();
}

export function register(): void {
  registerRuleset(redrawWindows);
  const words = { name: "IRON.Ruleset.Name", label: "IRON.Ruleset.Open", hint: "IRON.Ruleset.Hint" };
  addSettingsMenu("chooseRuleset", { ...words, icon: "fa-solid fa-scale-balanced" }, openRulesetSwitch);
  Hooks.once("ready", () => void settleRuleset());
}
