/** What the map shows of a round, and to whom. */
import { expect, it } from "vitest";
import { loadDice, openTable, LATEST } from "../../../stand-in/harness.js";
import { dragToken, marksOnMap, takeFloatingWords, tokenOnMap } from "../../../stand-in/map-tools.ts";
import { BRAWL, DICE, hero, monster } from "../cast.js";
import { describeFights } from "../fight-driver.js";

const at = (column, row, token = {}) => ({ token: { x: column * 100, y: row * 100, ...token } });
const HEROES = [hero("Ann", "P1", {}, at(2, 2)), hero("Bo", "P2", {}, at(2, 6))];
const ogre = (system, token) => monster("Ogre", system, at(9, 4, token));
const HORROR = { supernatural: true, shp: { value: 9, max: 9 }, thold: 4 };
const [GREEN, YELLOW, ORANGE, RED, PLAIN] = ["#3fbf5f", "#f2d94e", "#f28c28", "#e03a3a", "#ffffff"];

describeFights((e) => {
  const marks = (user, name) => marksOnMap(e.pages[user], name);
  const floated = (user) => takeFloatingWords(e.pages[user]);
  const lit = (user) => e.pages[user].locator("#tokens .token.hover .name").allTextContents();
  const changeToken = (name, changes) => e.on("GM", ([who, data]) => tokenOf(who).update(data), [name, changes]);

  /** Lays the user's page out, which the driver leaves undone. */
  async function show(user) {
    await e.on(user, () => document.body.style.removeProperty("display"));
    return e.pages[user];
  }

  async function begin(foe = ogre()) {
    await e.lay([...HEROES, foe]);
    await e.begin(DICE);
    if ((await e.state()).phase === "roll") await e.proceed();
  }

  it("marks who is awaited and who has declared on whom, until Resolve", async () => {
    await begin();
    expect(await marks("P2", "awaited")).toEqual(["Ann"]);
    await e.commit("Ann", { coop: { to: e.ids.Bo, die: 2 } });
    await e.commit("Bo", "Ogre");
    const shown = (user) => Promise.all(["awaited", "attack", "help"].map((name) => marks(user, name)));
    for (const user of ["GM", "P1"]) expect(await shown(user)).toEqual([["Ogre"], ["Bo > Ogre"], ["Ann > Bo"]]);

    // The marks follow a token, and outlast a reload and a look at another scene.
    await changeToken("Ogre", { x: 100, y: 1500 });
    await changeToken("Ann", { x: 900, y: 400 });
    await e.join("P2");
    await e.on("GM", () => Scene.create({ name: "Elsewhere" }).then((scene) => scene.view()));
    expect(await shown("GM")).toEqual([[], [], []]);
    await e.on("GM", () => game.scenes.active.view());
    for (const user of ["GM", "P1", "P2"]) expect(await shown(user)).toEqual([["Ogre"], ["Bo > Ogre"], ["Ann > Bo"]]);
    await e.resolve();
    expect(await shown("P1")).toEqual([[], [], []]);
  });

  it("floats each fighter's wounds once, and not again for an undo or a reload", async () => {
    await begin();
    await e.resolve(BRAWL);
    expect(await floated("GM")).toEqual(["Ann: −5", "Ogre: −7"]);
    expect(await floated("P2")).toEqual(["Ann: −5", "Ogre: Wounded"]);
    await e.damage("Ann", 2);
    expect(await floated("P2")).toEqual(["Ann: −2"]);
    await e.join("P2");
    await e.proceed();
    await e.call("previousRound");
    expect(await e.state()).toMatchObject({ round: 1, phase: "declare" });
    expect(await floated("P2")).toEqual([]);
  });

  it("floats the wounds of a round that the GM plays out in one click", async () => {
    await begin();
    await e.declare(BRAWL);
    await e.read("P1", () => {
      const layer = document.querySelector("#tokens .floating");
      const note = () => (globalThis.onScreen = [...layer.children].slice(-2).map(({ textContent }) => textContent));
      new MutationObserver((changes) => changes.some(({ addedNodes }) => addedNodes.length) && note()).observe(layer, {
        childList: true,
      });
    });
    await e.call("nextRound");
    expect(await e.read("P1", () => onScreen)).toEqual(["−5", "Wounded"]);
  });

  it("tells players only whether a blow on a mystery wounded or glanced", async () => {
    await begin(ogre(HORROR));
    await e.damage("Ogre", 3);
    expect([await floated("GM"), await floated("P1")]).toEqual([["Ogre: Glances off"], ["Ogre: Glances off"]]);
    await e.damage("Ogre", 9);
    expect([await floated("GM"), await floated("P1")]).toEqual([["Ogre: −2 SHP"], ["Ogre: Wounded"]]);
  });

  it.each([
    ["token is hidden", ogre({}, { hidden: true })],
    ["combatant alone is hidden", { ...ogre(), combatant: { hidden: true } }],
    ["token is secret", ogre({}, { disposition: -2 })],
  ])("draws nothing for a player on a monster whose %s", async (_how, foe) => {
    await begin(foe);
    await e.commit("Ann");
    await e.commit("Bo");
    expect([await marks("GM", "awaited"), await marks("P1", "awaited")]).toEqual([["Ogre"], []]);
    await e.commit("Ogre", "Ann");
    expect([await marks("GM", "attack"), await marks("P1", "attack")]).toEqual([["Ogre > Ann"], []]);
    await e.damage("Ogre", 4);
    await e.proceed();
    expect([await floated("GM"), await floated("P1")]).toEqual([["Ann: −5", "Ogre: −4"], ["Ann: −5"]]);

    await changeToken("Ogre", { hidden: false, disposition: -1 });
    await e.on("GM", () => combatantOf("Ogre").update({ hidden: false }));
    expect(await floated("P1")).toEqual([]);
  });

  it("takes the marks off a token while the viewer cannot see it", async () => {
    await begin();
    await e.declare(BRAWL);
    // The stand-in has no vision, so this does what Foundry's would.
    await e.on("P1", () => {
      Object.defineProperty(tokenOf("Ogre").object, "visible", { value: false });
      Hooks.callAll("sightRefresh");
    });
    expect(await marks("P1", "attack")).toEqual([]);
    expect(await marks("P2", "attack")).toEqual(["Ann > Ogre", "Bo > Ogre", "Ogre > Ann"]);
    await e.proceed();
    expect(await floated("P1")).toEqual(["Ann: −5"]);
  });

  it("lights a token while the pointer is on its row", async () => {
    await begin();
    await e.select("P1", "Ann");
    const page = await show("P1");
    await page.locator(`.round-board [data-row="${e.ids.Ogre}"]`).hover();
    expect([await lit("P1"), await lit("P2")]).toEqual([["Ogre"], []]);
    await e.on("P1", (id) => foundry.applications.instances.get(`iron-board-${id}`).close(), e.combatId);
    expect(await lit("P1")).toEqual([]);
    await page.click("#sidebar-tabs [data-tab=combat]");
    await page.locator("#combat .combatant", { hasText: "Bo" }).hover();
    expect(await lit("P1")).toEqual(["Bo"]);
    await page.locator("#banner").hover();
    expect(await lit("P1")).toEqual([]);
  });

  it("colours the ruler by Move dice, in a fight and for an owner only", async () => {
    async function colours(page, name, square) {
      let fills;
      await dragToken(page, name, square, async () => {
        fills = await page.locator(".ruler rect").evaluateAll((all) => all.map((one) => one.getAttribute("fill")));
        await page.keyboard.press("Escape");
      });
      return fills;
    }
    const times = (count, ...list) => list.flatMap((colour) => Array(count).fill(colour));
    await e.lay([...HEROES, ogre()]);
    const page = await show("P1");
    expect(await colours(page, "Ann", [5, 2])).toEqual(times(3, PLAIN));
    await e.begin(DICE);
    await e.on("P1", (id) => foundry.applications.instances.get(`iron-board-${id}`)?.close(), e.combatId);
    expect(await colours(page, "Ann", [22, 2])).toEqual(times(5, GREEN, YELLOW, ORANGE, RED));

    // What it has walked this round counts, until the encounter clears that.
    await dragToken(page, "Ann", [6, 2]);
    await e.table.settled();
    expect(await colours(page, "Ann", [8, 2])).toEqual([GREEN, YELLOW]);
    await e.call("clearMovementHistories");
    await e.on("GM", () => canvas.scene.update({ grid: { distance: 10, units: "ft" } }));
    expect(await colours(page, "Ann", [10, 2])).toEqual([...times(3, GREEN), YELLOW]);

    // Foundry shows a player the GM's drags, which the stand-in does not.
    const styleOf = () =>
      new CONFIG.Token.rulerClass(tokenOf("Ogre").object)._getSegmentStyle({ measurement: { cost: 5 } });
    expect([(await e.read("GM", styleOf)).color, (await e.read("P1", styleOf)).color]).toEqual([0x3fbf5f, 0xffffff]);
  });

  it("plays a round to its end when nothing can be drawn", async () => {
    await e.lay([...HEROES, ogre()]);
    await e.on("GM", () => {
      const fail = () => {
        throw new Error("The graphics card is gone.");
      };
      PIXI.Graphics.prototype.lineStyle = fail;
      canvas.interface.createScrollingText = async () => fail();
      CONFIG.Token.objectClass.prototype._onHoverIn = fail;
    });
    await e.begin(DICE);
    const page = await show("GM");
    await page.locator(`.round-board [data-row="${e.ids.Ogre}"]`).hover();
    await e.resolve(BRAWL);
    expect([await e.left("Ann", "Ogre"), await e.cards(), await e.notices("GM")]).toEqual([[55, 53], [1], []]);
    expect(await tokenOnMap(page, "Ogre").count()).toBe(1);
    expect(e.table.takeErrors().map((error) => /draw the map's (.*?)\./.exec(error)?.[1])).toEqual([
      "badges and lines",
      "hover",
      "floating words",
    ]);
  });
}, LATEST);

it("plays a round with the canvas turned off, and tries to draw nothing", async () => {
  const table = await openTable({ world: "practice", canvas: false });
  const gm = await table.join("GM");
  await loadDice(gm, Array(40).fill([2, 3, 4]).flat());
  await gm.evaluate(() => void game.combats.contents[0].startCombat());
  await table.settled();
  await gm.locator(".round-board [data-row]").first().hover();
  await gm.evaluate(async () => {
    const [combat] = game.combats.contents;
    await game.system.api.dealDamage([combat.combatants.getName("Boar").actor], { amount: 3 });
    await combat.nextRound();
  });
  await table.settled();
  expect(await gm.locator("#tokens").innerText()).toBe("No scene is in view.");
  expect(await gm.locator(".round-board").innerText()).toMatch(/Round 2/i);
  expect(await gm.evaluate(() => standIn.records.floated)).toEqual([]);
  await table.close();
});
