import { board } from "../fight/play.js";

/** Puts a monster in the boar's place at the practice table, next to the hunters. Resolves with its token's actor. */
export async function bringIn(table, gm, uuid) {
  const actor = await gm.evaluate(async (id) => {
    const scene = game.scenes.current;
    await game.combat.combatants.find(({ name }) => name === "Boar").delete();
    await scene.tokens.getName("Boar").delete();
    const { x, y } = scene.tokens.getName("Snorri");
    const data = (await fromUuidSync(id).getTokenDocument({ x: x + scene.grid.size, y })).toObject();
    const tokens = await scene.createEmbeddedDocuments("Token", [data]);
    await foundry.documents.TokenDocument.implementation.createCombatants(tokens);
    return tokens[0].actor.uuid;
  }, uuid);
  await table.settled();
  return actor;
}

export async function wordsOf(locator) {
  return (await locator.textContent()).replace(/\s+/g, " ").trim();
}

export function lastCard(page) {
  return page.locator(".chat-log .fight-card").last();
}

/** Everything that a page shows of the fight, hidden attributes included. */
export async function fightMarkup(page) {
  return (await board(page).innerHTML()) + (await page.locator("#sidebar").innerHTML());
}

/** Fills in the open damage tool for one target, and deals it. */
export async function dealWithTool(table, gm, target, { amount, tags = "" }) {
  const tool = gm.locator(".damage-tool");
  if (amount !== undefined) await tool.getByRole("textbox", { name: "Number or formula" }).fill(amount);
  await tool.getByRole("textbox", { name: "Tags" }).fill(tags);
  await tool.getByRole("checkbox", { name: target }).check();
  await tool.getByRole("button", { name: "Deal damage" }).click();
  await tool.waitFor({ state: "detached" });
  await table.settled();
}

export async function dealDamage(table, gm, target, damage) {
  await gm.locator("#sidebar-tabs [data-tab=actors]").click();
  await gm.locator("#actors").getByRole("button", { name: "Deal damage" }).click();
  await dealWithTool(table, gm, target, damage);
  await gm.locator("#sidebar-tabs [data-tab=chat]").click();
}
