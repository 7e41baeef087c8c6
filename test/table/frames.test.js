/** Our windows inside Foundry's frame, keyboard and styles. */
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { openTable } from "../../stand-in/harness.js";
import { closeWindows, openSheet } from "./characters/tools.js";

const TOOLS = ["bestiary", "forecast", "importer", "forge"];

describe("a window's frame", () => {
  let table, gm;

  beforeAll(async () => {
    table = await openTable({ world: "practice" });
    gm = await table.join("GM");
  });
  afterEach(() => closeWindows(gm));
  afterAll(() => table.close());

  const takeBindings = () => gm.evaluate(() => standIn.records.keybindings.splice(0));

  async function openTool(tool) {
    await gm.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
    await gm.locator(`[data-tool=${tool}]`).press("Space");
    await table.settled();
    return gm.locator(`.application.${tool}`);
  }

  async function openSpear() {
    await gm.evaluate(() =>
      game.actors.getName("Snorri").items.getName("Spear").sheet.render({ force: true }).then(Boolean),
    );
    return gm.locator(".application.item-sheet");
  }

  const WINDOWS = [
    ...TOOLS.map((tool) => [tool, () => openTool(tool)]),
    ["character sheet", () => openSheet(gm, "Snorri", null)],
    ["monster sheet", () => openSheet(gm, "Boar", null)],
    ["item sheet", openSpear],
  ];

  test.each(WINDOWS)("the %s minimises to its title, and comes back", async (_name, open) => {
    const frame = await open();
    const whole = await frame.boundingBox();
    await frame.locator(".window-title").dblclick();
    expect(await frame.boundingBox()).toMatchObject({ width: 200, height: 38 });
    await frame.locator(".window-title").dblclick();
    expect(await frame.boundingBox()).toEqual(whole);
  });

  test("a redraw leaves a window minimised, and opening it again restores it", async () => {
    const sheet = await openSheet(gm, "Snorri", null);
    await sheet.locator(".window-title").dblclick();
    await gm.evaluate(() => void game.actors.getName("Snorri").update({ "system.xp": 3 }));
    await table.settled();
    expect((await sheet.boundingBox()).height).toBe(38);
    await openSheet(gm, "Snorri", null);
    expect((await sheet.boundingBox()).height).toBeGreaterThan(400);
  });

  test.each(WINDOWS)("Tab goes through the %s, and cycles no token", async (_name, open) => {
    const frame = await open();
    await frame.locator(".header-control").first().focus();
    for (let i = 0; i < 12; i++) await gm.keyboard.press("Tab");
    expect(await takeBindings()).not.toContain("cycleView");
    const unmarked = ":is(button, a, summary, [tabindex]):not([data-keyboard-focus=true], prose-mirror *)";
    expect(await frame.locator(unmarked).count()).toBe(0);
  });

  test("Space presses a button and pauses nothing, while a letter still reaches Foundry", async () => {
    const forge = await openTool("forge");
    const seed = await forge.getByLabel("Seed").inputValue();
    await forge.locator("[data-action=another]").focus();
    for (const key of ["t", "Space"]) await gm.keyboard.press(key);
    await table.settled();
    expect(await forge.getByLabel("Seed").inputValue()).not.toBe(seed);
    expect(await takeBindings()).toEqual(["KeyT"]);
  });

  test("Space presses a button on a card, but not on one that is none of ours", async () => {
    await gm.evaluate(async () => {
      ui.sidebar.changeTab("chat", "primary");
      await ChatMessage.create({
        content: `<div class="iron-threshold card"><button>Ours</button></div><button>Theirs</button>`,
      });
    });
    await table.settled();
    await gm.getByRole("button", { name: "Ours" }).press("Space");
    expect(await takeBindings()).toEqual([]);
    await gm.getByRole("button", { name: "Theirs" }).press("Space");
    expect(await takeBindings()).toEqual(["pause"]);
  });

  test("asking for a button's menu does not press it", async () => {
    const forge = await openTool("forge");
    const seed = await forge.getByLabel("Seed").inputValue();
    await forge.locator("[data-action=another]").dispatchEvent("contextmenu", { button: 0 });
    await table.settled();
    expect(await forge.getByLabel("Seed").inputValue()).toBe(seed);
  });

  test("a subclass finds `window` filled as soon as it has the frame", async () => {
    const seen = await gm.evaluate(async () => {
      const app = new foundry.applications.api.ApplicationV2();
      await app._renderFrame({});
      return app.window.header.className;
    });
    expect(seen).toBe("window-header");
  });

  async function monsterLore() {
    const sheet = await openSheet(gm, "Boar", null);
    await sheet.locator("[data-action=toggleEditing]").click();
    await sheet.locator("nav.tabs [data-tab=lore]").click();
    return sheet;
  }

  async function spearStory() {
    const sheet = await openSpear();
    await sheet.locator("nav.tabs [data-tab=description]").click();
    return sheet;
  }

  test.each([
    ["character", () => openSheet(gm, "Snorri", "story")],
    ["monster", monsterLore],
    ["item", spearStory],
  ])("the %s's editors have room to write in", async (_name, open) => {
    const editors = await (await open()).locator("prose-mirror").all();
    expect(editors).not.toEqual([]);
    for (const editor of editors) {
      await editor.getByRole("button", { name: "Edit" }).click();
      expect((await editor.locator(".editor-content").boundingBox()).height).toBeGreaterThan(150);
    }
  });
});
