import { floatNewBlows } from "../apps/map/floating.ts";
import { forgetHover, lightRowsOf, releaseLostRow } from "../apps/map/hover.ts";
import { placeMarks, rereadMarks } from "../apps/map/overlay.ts";
import { MoveDiceRuler } from "../apps/map/ruler.ts";
import { onFighterChange, onWriterChange } from "../table/watch.ts";

/** Foundry names a window's hooks after its class, and its types know only core's. */
const windowHooks = Hooks as unknown as {
  on(hook: string, listener: (app: unknown, root: HTMLElement) => void): number;
};

function followFights(): void {
  Hooks.on("updateCombat", (combat) => {
    rereadMarks();
    floatNewBlows(combat);
  });
  Hooks.on("deleteCombat", rereadMarks);
  Hooks.on("canvasReady", rereadMarks);
  // Who owns a fighter, and who is a GM, decide what a user may see.
  onFighterChange(rereadMarks);
  onWriterChange(rereadMarks);
  Hooks.on("refreshToken", placeMarks);
  Hooks.on("sightRefresh", placeMarks);
  rereadMarks();
  for (const combat of game.combats) floatNewBlows(combat);
}

export function register(): void {
  Object.assign(CONFIG.Token, { rulerClass: MoveDiceRuler });
  for (const hook of ["renderBoard", "renderIronTracker"]) windowHooks.on(hook, (_app, root) => lightRowsOf(root));
  // The walk that this user is drafting is read from the board.
  for (const hook of ["renderBoard", "closeBoard"]) windowHooks.on(hook, rereadMarks);
  windowHooks.on("closeBoard", releaseLostRow);
  Hooks.on("canvasReady", forgetHover);
  Hooks.once("ready", followFights);
}
