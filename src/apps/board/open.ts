import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { tableOf } from "../../table/lookup.ts";
import { Board } from "./board.ts";
import type { Desk } from "./desk.ts";
import { forgetDrafts } from "./kept-drafts.ts";

/** One board for each encounter. It outlives its window, so closing it loses nothing. */
const boards = new Map<Combat, Board>();

export function boardOf(combat: Combat): Board {
  const board = boards.get(combat) ?? new Board(combat);
  boards.set(combat, board);
  return board;
}

/** Opens the board of an encounter, the one in the tracker by default, and may select a fighter on it. */
export async function openBoard(combat: Combat | null | undefined = game.combat, fighter?: string): Promise<void> {
  if (!combat || !game.combats.has(combat.id ?? "") || !tableOf(combat)) return notify("warn", t("IRON.Board.NoFight"));
  const board = boardOf(combat);
  if (fighter) board.space.select(fighter);
  await board.render({ force: true });
}

/** Closes the board of the encounter in the tracker if it is in view, and otherwise opens or restores it. */
export async function toggleBoard(): Promise<void> {
  const board = game.combat && boards.get(game.combat);
  await (board?.rendered && !board.minimized ? board.close() : openBoard());
}

/** A minimised board is open too. */
export function isBoardOpen(combat: Combat): boolean {
  return !!boards.get(combat)?.rendered;
}

export function openDesk(combat: Combat): Desk | undefined {
  return isBoardOpen(combat) ? boards.get(combat)?.space.desk() : undefined;
}

export function isOnDesk(combat: Combat, fighter: string): boolean {
  return openDesk(combat)?.fighter.id === fighter;
}

/** An unforced render waits for one in progress, and does nothing to a closed window. */
export function refreshBoards(only?: Combat | null): void {
  for (const [combat, board] of boards) if (!only || only === combat) void board.render();
}

/** When the user's turn comes, deselects a fighter that they were only viewing. */
export function followTurn(combat: Combat): void {
  boards.get(combat)?.space.stopLooking();
}

/** Targeting a token in Foundry sets the target of the current draft. */
export function followTarget(): void {
  for (const { rendered, space } of boards.values()) {
    const desk = rendered && space.desk();
    if (desk) space.edit(desk, desk.retargeted());
  }
  refreshBoards();
}

export function closeBoard(combat: Combat): void {
  void boards.get(combat)?.close();
  boards.delete(combat);
  forgetDrafts(combat);
}
