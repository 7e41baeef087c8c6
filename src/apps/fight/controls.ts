/** Buttons that the board, the tracker and the cards have in common. */
import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import type { GmCommand, PlayerCommand } from "../../data/fight/commands.ts";
import { pendingRolls } from "../../rules/combat/aftermath.ts";
import { STUNT_RULINGS, type EventBody } from "../../rules/model/record.ts";
import type { Id } from "../../rules/model/values.ts";
import { stateToken, tableOf } from "../../table/lookup.ts";
import { sendGmCommand, sendPlayerCommand } from "../../table/post.ts";
import { isRepeatClick } from "../clicks.ts";
import { waitForGm } from "./waiting.ts";

/** Warns that a control was drawn for an earlier state of the fight. */
export function tellStale(why: "MovedOn" | "Rolled" | "Ended" | "Locked" = "MovedOn"): void {
  notify("warn", t(`IRON.Stale.${why}`));
}

export function sendAsGm(control: HTMLElement, combat: Combat, order: GmCommand): Promise<void> {
  return waitForGm(control, { combat }, () => sendGmCommand(combat, order));
}

export function sendAsPlayer(
  control: HTMLElement,
  combat: Combat,
  fighter: Id,
  ...requests: PlayerCommand[]
): Promise<void> {
  return waitForGm(control, { combat, fighter }, async () => {
    for (const request of requests) await sendPlayerCommand(combat, fighter, request);
  });
}

/** The GM's "proceed", "undo" and "end". Each button's `data-moment` is the `stateToken` that it was drawn for. */
export async function moveRound(
  combat: Combat | null | undefined,
  event: Event,
  button: HTMLElement,
  first?: () => Promise<void>,
): Promise<void> {
  const { action, moment = "" } = button.dataset;
  const table = tableOf(combat);
  if (isRepeatClick(event)) return;
  if (!table || moment !== stateToken(table.fight)) return tellStale();
  await waitForGm(button, table, async () => {
    await first?.();
    if (action === "end") await table.combat.endCombat();
    else await sendGmCommand(table.combat, { type: action === "undo" ? "undo" : "proceed", moment });
  });
}

/** One click makes all of the rolls that a fighter is waiting to make. */
export async function makeRoll(combat: Combat | null | undefined, event: Event, button: HTMLElement): Promise<void> {
  const { fighter = "" } = button.dataset;
  const table = tableOf(combat);
  if (isRepeatClick(event)) return;
  if (!table) return tellStale("Ended");
  const asks = pendingRolls(table.fight).filter((ask) => ask.fighter === fighter);
  if (!asks.length) return tellStale("Rolled");
  await sendAsPlayer(
    button,
    table.combat,
    fighter,
    ...asks.map(({ purpose }): PlayerCommand => ({ type: "answer", purpose })),
  );
}

/** Sends a ruling, unless its control was drawn for another round's results. */
export function sendRuling(
  combat: Combat | null | undefined,
  control: HTMLElement,
  event: EventBody,
): Promise<void> | void {
  const card = control.closest<HTMLElement>("[data-card]")?.dataset["card"];
  return combat && tableOf(combat)?.book.card === card
    ? sendAsGm(control, combat, { type: "event", event })
    : tellStale();
}

export function ruleStunt(combat: Combat | null | undefined, button: HTMLElement): Promise<void> | void {
  const { fighter = "", ruling } = button.dataset;
  return sendRuling(combat, button, {
    type: "override",
    fighter,
    stunt: STUNT_RULINGS.find((known) => known === ruling),
  });
}
