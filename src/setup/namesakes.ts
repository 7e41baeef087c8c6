import { combatantsOf } from "../data/tokens.ts";
import { checkNamesakes } from "../table/namesakes.ts";
import { onWriterChange } from "../table/watch.ts";

function bearsOnNames(changed: object): boolean {
  return "name" in changed || "hidden" in changed;
}

/** Fighters may have joined while no GM was connected. Encounters that have not begun wait for their next change. */
function checkRunningFights(): void {
  for (const combat of game.combats.contents) if (combat.round > 0) checkNamesakes(combat);
}

function watchNames(): void {
  Hooks.on("createCombatant", ({ parent }) => checkNamesakes(parent));
  Hooks.on("updateCombatant", ({ parent }, changed) => {
    if (bearsOnNames(changed)) checkNamesakes(parent);
  });
  Hooks.on("updateToken", (token, changed) => {
    if (bearsOnNames(changed)) for (const { parent } of combatantsOf(token)) checkNamesakes(parent);
  });
  Hooks.on("updateCombat", (combat, changed) => {
    if ("round" in changed || "active" in changed) checkNamesakes(combat);
  });
  onWriterChange(checkRunningFights);
  checkRunningFights();
}

export function register(): void {
  Hooks.once("ready", watchNames);
}
