import { closeBoard, followTarget, openBoard, refreshBoards } from "../apps/board/open.ts";
import { announceTurn } from "../apps/fight/notice.ts";
import { IronTracker } from "../apps/fight/tracker.ts";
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
  onFighterChange(foundry.utils.debounce(redrawUnbegun, 30));
  onWriterChange(redraw);
  Hooks.on("updateCombatant", ({ combat, isOwner }) => {
    if (isOwner) refreshBoards(combat);
  });
  Hooks.on("updateToken", () => refreshBoards());
  Hooks.on("updateCombat", (combat) => {
    refreshBoards(combat);
    announceTurn(combat);
  });
  Hooks.on("deleteCombat", closeBoard);
  Hooks.on("ironThreshold.showBoard", (combat) => void openBoard(combat));
  Hooks.on("targetToken", (user) => {
    if (user.isSelf) followTarget();
  });
  redraw();
  for (const combat of game.combats) announceTurn(combat);
}

export function register(): void {
  Object.assign(CONFIG.ui, { combat: IronTracker });
  Hooks.once("ready", followFights);
}

export const api = { openBoard };
