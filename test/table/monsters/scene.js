import { addCast, clearWorld } from "../cast.js";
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

/** Clears the world, and lays out an encounter that has not begun. */
export async function layOut(table, gm, cast) {
  await gm.evaluate(() => Combat.deleteDocuments([], { deleteAll: true }).then(() => {}));
  await table.settled();
  await gm.evaluate(clearWorld);
  const combatId = await gm.evaluate(async () => {
    await Scene.create({ name: "Field", active: true });
    return (await Combat.create({ active: true })).id;
  });
  table.writes.length = 0;
  await gm.evaluate(addCast, { cast, combatId });
  await table.settled();
  await notices(gm);
}

/** The notices that a page has shown since this was last called. */
export function notices(page) {
  return page.evaluate(() => standIn.records.notifications.splice(0).map(({ message }) => message));
}
