/** The practice table's map, used with the pointer and the keyboard. */
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { axeViolations, openTable, VERSIONS } from "../../stand-in/harness.js";
import { dragToken, drawnAt, pointOf, selectToken, tokenOnMap } from "../../stand-in/map-tools.ts";

describe.each(VERSIONS)("the map as v%i", (version) => {
  let table, gm, player;

  async function drag(page, name, square) {
    await dragToken(page, name, square);
    await table.settled();
    return [await drawnAt(gm, name), await drawnAt(player, name)];
  }

  beforeAll(async () => {
    table = await openTable({ version, world: "practice" });
    [gm, player] = [await table.join("GM"), await table.join("Player 1")];
  });
  afterAll(() => table.close());

  it("shows the whole picture on a laptop's screen, with the boar 15 squares from the hunters", async () => {
    const picture = player.locator("#tokens .picture img");
    await expect.poll(() => picture.evaluate(({ naturalWidth }) => naturalWidth)).toBe(2400);
    const [map, hotbar, sidebar] = await Promise.all(
      [picture, player.locator("#hotbar"), player.locator("#sidebar")].map((part) => part.boundingBox()),
    );
    expect(map.width).toBeGreaterThan(900);
    expect(map.x + map.width).toBeLessThanOrEqual(sidebar.x);
    expect(map.y + map.height).toBeLessThanOrEqual(hotbar.y + 0.5);
    expect(await drawnAt(player, "Snorri")).toEqual([3, 8]);
    expect(await drawnAt(player, "Boar")).toEqual([18, 7]);
    await selectToken(tokenOnMap(gm, "Boar"));
    expect(await axeViolations(gm, "#tokens header")).toEqual([]);
  });

  it("lets a player drag their own token and no other, as far as the walls allow", async () => {
    expect(await drag(player, "Snorri", [8, 8])).toEqual(Array(2).fill([8, 8]));
    expect(await drag(player, "Snorri", [8, 14])).toEqual(Array(2).fill([8, 10]));
    expect(await drag(player, "Boar", [12, 7])).toEqual(Array(2).fill([18, 7]));
  });

  it("leaves a token where it was if a hook or its document refuses the drag, or Escape gives it up", async () => {
    await player.evaluate(() => {
      Hooks.once("preMoveToken", (_token, { method, destination }) => {
        globalThis.refused = [method, destination.x, destination.y];
        return false;
      });
    });
    expect(await drag(player, "Snorri", [6, 8])).toEqual(Array(2).fill([8, 10]));
    expect(await player.evaluate(() => refused)).toEqual(["dragging", 600, 800]);
    await player.evaluate(() => void (canvas.scene.tokens.getName("Snorri")._preUpdateMovement = async () => false));
    expect(await drag(player, "Snorri", [6, 8])).toEqual(Array(2).fill([8, 10]));
    await player.evaluate(() => delete canvas.scene.tokens.getName("Snorri")._preUpdateMovement);
    await dragToken(player, "Snorri", [6, 8], () => player.keyboard.press("Escape"));
    await table.settled();
    expect(await drawnAt(player, "Snorri")).toEqual([8, 10]);
  });

  it("slides a token along its waypoints", async () => {
    const halfWay = await gm.evaluate(async () => {
      const { document, _element } = canvas.scene.tokens.getName("Boar").object;
      await document.move([{ x: 2100 }, { y: 1000 }], { constrainOptions: { ignoreWalls: true } });
      const [animation] = _element.getAnimations();
      animation.currentTime = animation.effect.getTiming().duration / 2;
      return [_element.offsetLeft, _element.offsetTop].map((at) => Math.round(at / _element.offsetWidth));
    });
    expect(halfWay).toEqual([21, 7]);
    await table.settled();
    expect(await drawnAt(player, "Boar")).toEqual([21, 10]);
  });

  it("selects, moves and targets by keyboard", async () => {
    await selectToken(tokenOnMap(player, "Snorri"));
    await player.keyboard.press("ArrowUp");
    await table.settled();
    await player.keyboard.press("ArrowLeft");
    for (const key of ["Tab", "Tab", "t"]) await player.keyboard.press(key);
    await table.settled();
    expect(await drawnAt(gm, "Snorri")).toEqual([7, 9]);
    expect(await player.locator("#tokens .token [aria-pressed=true]").allInnerTexts()).toEqual(["Snorri"]);
    expect(await player.locator("#tokens .targeted").allInnerTexts()).toEqual([expect.stringContaining("Boar")]);
    await tokenOnMap(player, "Boar").getByRole("button").click({ button: "right" });
    await expect.poll(() => player.locator("#tokens .targeted").count()).toBe(0);
  });

  it("takes a hidden token off a player's map, and out of their HUD", async () => {
    await selectToken(tokenOnMap(player, "Boar"));
    const hud = await selectToken(tokenOnMap(gm, "Boar"));
    await hud.getByRole("button", { name: "Hide" }).click();
    await table.settled();
    expect(await drawnAt(gm, "Boar")).toEqual([21, 10]);
    expect(await player.locator("#tokens .hud").innerText()).not.toContain("Boar");
    expect(await drawnAt(player, "Boar")).toBeNull();
  });

  it("tells the hook where a thing is dropped, and puts an actor's token there", async () => {
    await gm.evaluate(() => void Hooks.once("dropCanvasData", (_canvas, data) => void (globalThis.dropped = data)));
    await gm.click("#sidebar-tabs [data-tab=actors]");
    await gm.locator("#actors .directory-item", { hasText: "Ragnar" }).hover();
    await gm.mouse.down();
    const { x, y } = await pointOf(gm, [12, 6]);
    await gm.mouse.move(x, y, { steps: 3 });
    await gm.mouse.up();
    await expect.poll(() => tokenOnMap(player, "Ragnar").count()).toBe(2);
    const near = (pixels) => expect.closeTo(pixels, -1);
    expect(await gm.evaluate(() => dropped)).toMatchObject({ type: "Actor", x: near(1250), y: near(650) });
    expect(await player.evaluate(() => canvas.scene.tokens.contents.at(-1).toObject())).toMatchObject({
      x: 1200,
      y: 600,
    });
  });

  it("has the adventure's hall, whose door stops a token while it is shut", async () => {
    await gm.evaluate(async () => {
      await (await fromUuid("Compendium.iron-threshold.adventures.Adventure.advBarleyIsIn000")).import();
      await game.scenes.getName("Moss End").activate();
    });
    await table.settled();
    expect(await player.locator("#tokens .light").count()).toBe(2);
    await gm.getByRole("button", { name: "Close the door" }).click();
    await table.settled();
    expect(await drag(gm, "The Peat Bride", [11, 12])).toEqual([[11, 9], null]);
    await gm.getByRole("button", { name: "Open the door" }).click();
    await table.settled();
    expect(await drag(gm, "The Peat Bride", [11, 12])).toEqual([[11, 12], null]);
    expect(await drag(gm, "Snorri", [13, 1])).toEqual(Array(2).fill([13, 4]));
  });
});
