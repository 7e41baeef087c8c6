import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { playSound } from "../../compat/sound.ts";
import { fightSetting } from "../../data/fight/settings.ts";
import { tableOf, viewOf } from "../../table/lookup.ts";
import { followTurn, isBoardOpen, openBoard } from "../board/open.ts";
import { awaitedFighters, isOwned } from "./status.ts";
import { nameIn } from "./names.ts";

const told = new WeakMap<Combat, { round: number; turn: string }>();

/** Opens the board for each new round, and tells a player once when the table waits for them. */
export function announceTurn(combat: Combat): void {
  const table = tableOf(combat);
  if (!table?.book.begun) return;
  const view = viewOf(table);
  const last = told.get(combat);
  const takesPart = game.user.isGM
    ? (game.combat ?? game.combats.active) === combat
    : view.fighters.some(({ id }) => isOwned(table, id));
  // Opening a board that is open already would restore it from minimised.
  if (takesPart && last?.round !== view.round && fightSetting("openBoard") && !isBoardOpen(combat))
    void openBoard(combat);

  // Everyone is awaited as a round opens, and the board says so; a sound is kept for one player's own moment.
  const isMine = (id: string): boolean => isOwned(table, id);
  const mine = game.user.isGM || view.phase === "roll" ? undefined : awaitedFighters(table, view).find(isMine);
  const kind = view.revising === null ? view.phase : "revise";
  const turn = mine ? `${view.round} ${kind} ${mine}` : "";
  told.set(combat, { round: view.round, turn });
  if (!mine || turn === last?.turn) return;
  followTurn(combat);
  notify("info", t(`IRON.YourTurn.${kind}`, { name: nameIn(view, mine) }));
  if (fightSetting("turnSound")) playSound(CONFIG.sounds.notification);
}
