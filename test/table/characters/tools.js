/** What the character tests share. */
import { openTable } from "../../host/harness.js";

/** Imports ready characters, giving each to the named user. */
export function importCharacters(gm, owners) {
  return gm.evaluate(async (wanted) => {
    const pack = game.packs.get("iron-threshold.characters");
    for (const [name, user] of Object.entries(wanted)) {
      const ownership = { [game.users.getName(user).id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
      await game.actors.importFromCompendium(pack, pack.index.getName(name)._id, { ownership }, { keepId: true });
    }
  }, owners);
}

/** A GM, and a player who owns Snorri. Ragnar and Groa belong to a player who is away. */
export async function sitDown(version) {
  const table = await openTable({ version });
  const gm = await table.join("GM");
  await importCharacters(gm, { Snorri: "Player 1", Ragnar: "Player 2", Groa: "Player 2" });
  return { table, gm, player: await table.join("Player 1") };
}

export async function openSheet(page, name, tab = "fight") {
  const id = await page.evaluate(async (actor) => {
    const { sheet } = game.actors.getName(actor);
    await sheet.render({ force: true });
    sheet.bringToFront();
    return sheet.id;
  }, name);
  const sheet = page.locator(`[id="${id}"]`);
  if (tab) await showTab(sheet, tab);
  return sheet;
}

export function showTab(sheet, tab) {
  return sheet.locator(`nav.tabs [data-tab=${tab}]`).click();
}

export function closeWindows(page) {
  return page.evaluate(async () => {
    for (const app of Array.from(foundry.applications.instances.values()))
      if (app.element?.matches(".iron-threshold") && app.element.querySelector(".window-header")) await app.close();
  });
}

/** An actor's stored `system`, its items' by name, and the fighter that the board would get. */
export function read(page, name) {
  return page.evaluate((wanted) => {
    const actor = game.actors.getName(wanted);
    const items = Object.fromEntries(actor.items.map((item) => [item.name, item.toObject().system]));
    return { ...actor.toObject().system, items, fighter: actor.system.toFighter() };
  }, name);
}

export async function enter(table, control, text) {
  await control.fill(text);
  await control.press("Enter");
  await table.settled();
}

export async function press(table, scope, name) {
  await scope
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();
  await table.settled();
}

export function itemRow(sheet, name) {
  return sheet.locator(".tab.active [data-item-id]").filter({ has: sheet.page().getByText(name, { exact: true }) });
}

/** Drops what Foundry would have put in a drag. */
export async function drop(table, target, data) {
  await target.evaluate((element, dragged) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(dragged));
    element.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  }, data);
  await table.settled();
}

export function packItem(id) {
  return { type: "Item", uuid: `Compendium.iron-threshold.items.Item.${id.padEnd(16, "0")}` };
}

/** Reads the newest notification, and clears them all: they would lie over the next click. */
export async function takeNotice(page) {
  const text = await page.locator("#notifications .notification").last().innerText();
  await page.locator("#notifications .notification").evaluateAll((all) => all.forEach((notice) => notice.remove()));
  return text;
}

export function lastCard(page) {
  return page.locator(".chat-log .chat-message").last().innerText();
}

/** Runs a macro on a page, and waits for all that follows from it. */
export async function run(table, page, macro, argument) {
  const result = await page.evaluateHandle(macro, argument);
  await result.dispose();
  await table.settled();
}
