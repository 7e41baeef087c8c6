import { registerBoardKey } from "../apps/board/keybinding.ts";
import { registerLayoutSetting } from "../apps/board/layout.ts";
import { closeBoard, followTarget, openBoard, refreshBoards } from "../apps/board/open.ts";
import { announceRefusals, announceTurn } from "../apps/fight/notice.ts";
import { IronTracker } from "../apps/fight/tracker.ts";
import { endFinishedWaits } from "../apps/fight/waiting.ts";
import { registerBoardTour } from "../apps/tour/board-tour.ts";
import { onFighterChange, onWriterChange } from "../table/watch.ts";

function redraw(): void {
  refreshBoards();
  void ui.combat?.render();
}

/** Until its first roll an encounter stores nothing, and is drawn straight from its actors. */
function redrawUnbegun(): void {
  if (game.combat && !game.combat.started) redraw();
}

function followFights(): void {
  const redrawSoon = foundry.utils.debounce(redraw, 30);
  onFighterChange(foundry.utils.debounce(redrawUnbegun, 30));
  onWriterChange(redraw);
  Hooks.on("updateCombatant", ({ combat, isOwner }) => {
    if (isOwner) refreshBoards(combat);
  });
  Hooks.on("updateToken", () => refreshBoards());
  Hooks.on("updateCombat", (combat) => {
    announceTurn(combat);
    announceRefusals(combat);
    refreshBoards(combat);
    endFinishedWaits();
  });
  Hooks.on("deleteCombat", (combat) => {
    closeBoard(combat);
    endFinishedWaits();
  });
  // Adding a combatant that is not a fighter leaves the stored fight unchanged, but the GM's warning must be drawn.
  Hooks.on("createCombatant", redrawSoon);
  Hooks.on("deleteCombatant", redrawSoon);
  Hooks.on("ironThreshold.showBoard", (combat) => void openBoard(combat));
  Hooks.on("targetToken", (user) => {
    if (user.isSelf) followTarget();
  });
  redraw();
  for (const combat of game.combats) announceTurn(combat);
}

export function register(): void {
  Object.assign(CONFIG.ui, { combat: IronTracker });
  registerLayoutSetting(() => refreshBoards());
  registerBoardKey();
  Hooks.once("ready", followFights);
  Hooks.once("ready", () => registerBoardTour(openBoard));
}

export const api = { openBoard };
