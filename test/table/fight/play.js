/** Plays fights on the board, by clicks, as people would. Fighters are named as on their tokens. */
import { hold } from "../../../stand-in/hands.js";
import { loadDice } from "../../../stand-in/harness.js";

export const board = (page) => page.locator(".round-board");
export const desk = (page) => page.locator(".round-board .board-desk");

export async function openBoard(table, page) {
  await page.evaluate(() => game.system.api.openBoard());
  await table.settled();
}

/** Keeps the button down until the page has done all that it had in hand, redraws included. */
async function tap(locator) {
  const idle = () => locator.page().evaluate(() => standIn.idle());
  await hold(locator, idle);
  await idle();
}

export async function click(table, locator) {
  await tap(locator);
  await table.settled();
}

/** Presses one of the board's buttons by its words. */
export function press(table, page, name) {
  return click(table, board(page).getByRole("button", { name, exact: true }));
}

export function fighterId(page, name) {
  return page.evaluate((wanted) => game.combat.combatants.find((combatant) => combatant.name === wanted).id, name);
}

export async function select(table, page, name) {
  const button = board(page).locator(`[data-action=select][data-fighter="${await fighterId(page, name)}"]`);
  if (!(await button.getAttribute("aria-current"))) await click(table, button);
}

/** Click a die, click a slot. The slot is "attack" or "damage" (of the nth attack), "defend", "coop" and so on. */
export async function placeDie(page, die, slot, nth = 0) {
  const face = die === "static" ? ".is-static" : `[data-face="${die}"]:not(.is-static)`;
  const picked = desk(page).locator(`[data-action=hold]:has(${face})`).first();
  if (!(await picked.getAttribute("aria-current"))) await tap(picked);
  const line = desk(page).locator(".attack-line").nth(nth);
  const place = ["attack", "damage"].includes(slot)
    ? line.locator(`[data-slot^="${slot} "]`)
    : desk(page).locator(`[data-slot="${slot}"]`).first();
  await tap(place);
}

/**
 * Lays out a declaration, as a record writes it but with names for ids, and commits it. `wield` lists weapon names.
 * In a revision the drop actions are already in place, and only the other dice are laid again.
 */
export async function declare(table, page, declaration, { commit = true } = {}) {
  const { by, attacks = [], delay, coop, wield } = declaration;
  await select(table, page, by);
  const revising = await desk(page).getByRole("button", { name: "Commit revision" }).isVisible();
  if (await desk(page).locator("[data-action=lift]:enabled").count()) await press(table, page, "Take all dice back");
  const lay = async (slot, dice, nth) => {
    for (const die of [dice ?? []].flat()) await placeDie(page, die, slot, nth);
  };
  if (wield && !revising) {
    for (const box of await desk(page).locator("label:has([data-field=wield])").all()) {
      await box.locator("input").setChecked(wield.includes((await box.innerText()).trim()));
    }
  }
  for (const [nth, { target, attack, damage }] of attacks.entries()) {
    if (!revising) await desk(page).locator("[data-field=target]").nth(nth).selectOption({ label: target });
    await lay("attack", attack, nth);
    await lay("damage", damage, nth);
  }
  for (const slot of ["defend", "cover", "soak", ...(revising ? [] : ["move", "do", "regain"])])
    await lay(slot, declaration[slot]);
  if (delay && !revising) {
    await lay("delay", delay.dice);
    await desk(page).locator("[data-field=delayFor]").selectOption(delay.action);
  }
  if (coop && !revising) {
    await lay("coop", coop.die);
    await desk(page).locator("[data-field=giftTo]").selectOption({ label: coop.to });
  }
  if (commit) await click(table, desk(page).locator("[data-action=commit]"));
}

export const d20 = (result) => ({ faces: 20, result });

/**
 * The GM's one button, by its words: "Begin the fight", "Start declaring", "Resolve", "Make the rolls", "Next round".
 * `dice` are loaded first. Pools are rolled in the order that fighters joined, each pool's extra dice after it.
 */
export async function proceed(table, gm, label, dice = []) {
  await loadDice(gm, dice);
  await press(table, gm, label);
}

export async function setUnaware(table, gm, name) {
  await select(table, gm, name);
  await press(table, gm, "Unaware");
}

export async function endFight(table, gm, dice = []) {
  await loadDice(gm, dice);
  await click(table, gm.locator("#sidebar-tabs [data-tab=combat]"));
  await gm.locator("#combat [data-action=endCombat]").click();
  await click(table, gm.locator("dialog.application [data-action=yes]"));
}

/** A value under `system` of a token's actor on the current scene, such as "health.value". */
export function actorValue(page, name, path) {
  return page.evaluate(
    ([wanted, at]) => foundry.utils.getProperty(game.scenes.current.tokens.getName(wanted).actor.system, at),
    [name, path],
  );
}
