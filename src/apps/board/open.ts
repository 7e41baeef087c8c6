import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { tableOf } from "../../table/lookup.ts";
import type { Board } from "./board.ts";

/** One board for each encounter. It outlives its window, so closing it loses nothing. */
const boards = new Map<Combat, Board>();

export function boardId(combat: Combat): string {
  return `iron-board-${combat.id}`;
}

/** Opens the board of an encounter, the one in the tracker by default, and may select a fighter on it. */
export async function openBoard(combat: Combat | null | undefined = game.combat, fighter?: string): Promise<void> {
  const { Board } = await import("./board.ts");
  if (!combat || !tableOf(combat)) return notify("warn", t("IRON.Board.NoFight"));
  // The encounter may have ended while the board was loading.
  if (!game.combats.has(combat.id ?? "")) return;
  const board = boards.get(combat) ?? new Board(combat, boardId(combat));
  boards.set(combat, board);
  if (fighter) board.space.select(fighter);
  await board.render({ force: true });
}

/** An unforced render waits for one in progress, and does nothing to a closed window. */
export function refreshBoards(only?: Combat | null): void {
  for (const [combat, board] of boards) if (!only || only === combat) void board.render();
}

/** Foundry's own targeting sets the target of the draft in hand. */
export function followTarget(): void {
  for (const { rendered, space } of boards.values()) if (rendered) space.edit((desk) => desk.retargeted());
  refreshBoards();
}

export function closeBoard(combat: Combat): void {
  void boards.get(combat)?.close();
  boards.delete(combat);
}
