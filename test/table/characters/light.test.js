import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { axeViolations, LATEST, openTable } from "../../../stand-in/harness.js";
import { readJson } from "../../../tools/build/project.ts";
import { hero, monster } from "../cast.js";
import { describeFights } from "../fight-driver.js";
import { closeWindows, drop, enter, itemRow, lastCard, openSheet, packItem, press, run } from "./tools.js";
import { sitDown, stacks, takeNotice } from "./tools.js";

const CANDLE = { bright: 0, dim: 1, color: "#0000ff" };

/** The radii and colour of Snorri's prototype, and then of his token on each scene. */
function lights(page) {
  return page.evaluate(() => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return [game.actors.getName("Snorri").prototypeToken, ...tokens].map(
      ({ light }) => `${light.bright ?? 0}/${light.dim ?? 0} ${light.color ?? "plain"}`,
    );
  });
}

const DARK = ["0/0 plain", "0/1 #0000ff", "0/0 plain"];
const TORCHLIT = ["5/10 #ff9b47", "5/10 #ff9b47", "16.4/32.81 #ff9b47"];

describe.each(LATEST)("light on v%i", (version) => {
  let table, gm, player, sheet;
  const pass = (minutes) => run(table, gm, (seconds) => game.time.advance(seconds), minutes * 60);
  const row = (name) => itemRow(sheet, name);
  const flame = (name) => row(name).locator(".flame").allInnerTexts();

  beforeAll(async () => {
    ({ table, gm, player } = await sitDown(version));
    const lay = async (light) => {
      const actor = game.actors.getName("Snorri");
      const hall = await Scene.create({ name: "Hall", active: true });
      await hall.createEmbeddedDocuments("Token", [await actor.getTokenDocument({ light })]);
      const cave = await Scene.create({ name: "Cave", grid: { distance: 5, units: "ft" } });
      await cave.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]);
    };
    await run(table, gm, lay, CANDLE);
    sheet = await openSheet(player, "Snorri", "gear");
    await drop(table, sheet.locator(".purse"), packItem("itemTorch"));
    await drop(table, sheet.locator(".purse"), packItem("itemLantern"));
  });
  afterAll(() => table.close());

  it("a torch lights every token in its scene's units, and putting it out restores them", async () => {
    expect(await row("Torch").innerText()).toContain("light 10 m for 60 min");
    await press(table, row("Torch"), /^Light/);
    expect([await lights(gm), await flame("Torch")]).toEqual([TORCHLIT, ["(burning, 60 min left)"]]);
    expect(await lastCard(gm)).toMatch(/Lit\.\s+2 more in the pack/);
    expect(await axeViolations(player, ".iron-threshold .items[data-list=gear]")).toEqual([]);
    await pass(20);
    expect(await flame("Torch")).toEqual(["(burning, 40 min left)"]);
    await press(table, row("Torch"), /^Put out/);
    await pass(600);
    expect([await lights(gm), await flame("Torch")]).toEqual([DARK, ["(put out, 40 min left)"]]);
  });

  it("a torch burns out in world time, and burns again when the clock goes back", async () => {
    await press(table, row("Torch"), /^Light/);
    await pass(39);
    expect([await lights(player), await stacks(gm, "Snorri", "Torch")]).toEqual([TORCHLIT, [2]]);
    await pass(1);
    expect([await lights(player), await flame("Torch")]).toEqual([DARK, []]);
    expect(await lastCard(player)).toMatch(/Torch\s+It has burnt out/);
    await pass(-1);
    expect([await lights(player), await flame("Torch")]).toEqual([TORCHLIT, ["(burning, 1 min left)"]]);
    await pass(-500);
    expect([await flame("Torch"), await stacks(gm, "Snorri", "Torch")]).toEqual([["(burning, 60 min left)"], [2]]);
  });

  it("a new token is lit, and the lantern shines on once the wider torch is out", async () => {
    await press(table, row("Horn lantern"), /^Light/);
    await run(table, gm, async () => {
      const token = await game.actors.getName("Snorri").getTokenDocument();
      await game.scenes.getName("Cave").createEmbeddedDocuments("Token", [token]);
    });
    expect(await lights(gm)).toEqual([...TORCHLIT, TORCHLIT[2]]);
    await pass(60);
    expect((await lights(gm)).slice(0, 2)).toEqual(["4/8 #ff9b47", "4/8 #ff9b47"]);
    await run(table, player, () => game.actors.getName("Snorri").items.getName("Horn lantern").delete());
    expect(await lights(gm)).toEqual([...DARK, DARK[2]]);
  });

  it("the giver keeps the torch that burns, and none is lit from an empty stack", async () => {
    await press(table, row("Torch"), /^Light/);
    const uuid = await gm.evaluate(() => game.actors.getName("Snorri").items.getName("Torch").uuid);
    const other = await openSheet(gm, "Ragnar", "gear");
    await drop(table, other.locator(".purse"), { type: "Item", uuid });
    expect([await stacks(gm, "Snorri", "Torch"), await flame("Torch")]).toEqual([[0], ["(burning, 60 min left)"]]);
    expect(await itemRow(other, "Torch").innerText()).not.toContain("burning");
    await closeWindows(gm);
    await pass(60);
    await press(table, row("Torch"), /^Light/);
    expect(await takeNotice(player)).toBe("Torch: there is none left.");
  });

  it("any gear can be given a light on its sheet, and be lit with no GM online", async () => {
    await table.leave("GM");
    await drop(table, sheet.locator(".purse"), packItem("itemLyre"));
    await run(table, player, () => game.actors.getName("Snorri").items.getName("Lyre").sheet.render({ force: true }));
    await enter(table, player.locator(".item-sheet").getByLabel("Dim, in metres"), "3");
    await run(table, player, () => game.actors.getName("Snorri").items.getName("Lyre").sheet.close());
    await press(table, row("Lyre"), /^Lyre/);
    expect([(await lights(player))[1], await flame("Lyre")]).toEqual(["0/3 #ff9b47", ["(burning)"]]);
  });
});

describeFights((fight) => {
  it("a torch burns out as a round passes, and Undo lights it again", async () => {
    await fight.lay([hero("Snorri", "P1"), monster("Wolf")]);
    await fight.on("GM", async () => {
      const system = { light: { dim: 10, minutes: 1 } };
      const [torch] = await actorOf("Snorri").createEmbeddedDocuments("Item", [{ name: "Rush", type: "gear", system }]);
      await game.system.api.useItem(torch.uuid);
      await game.time.advance(50);
    });
    const dim = () => fight.read("P2", () => tokenOf("Snorri").light.dim);
    await fight.begin();
    await fight.proceed();
    await fight.resolve();
    expect(await dim()).toBe(10);
    await fight.proceed();
    expect(await dim()).toBe(0);
    await fight.call("previousRound");
    expect(await dim()).toBe(10);
  });
});

it.each(LATEST)("v%i gives the first release's torches their light, without a warning", async (version) => {
  const world = readJson("test/fixtures/world-format-1.json");
  const { items } = world.actors.find(({ name }) => name === "Snorri");
  const system = { format: 1, description: "<p>An hour of light.</p>", consumable: true, quantity: 3 };
  const img = "systems/iron-threshold/icons/game/torch.svg";
  items.push({ ...items[0], _id: "oldTorch00000000", name: "Torch", type: "gear", img, system, effects: [] });
  const table = await openTable({ version, world });
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  await table.settled();
  expect(await gm.evaluate(() => standIn.records.notifications.filter(({ type }) => type !== "info"))).toEqual([]);
  expect(await itemRow(await openSheet(gm, "Snorri", "gear"), "Torch").innerText()).toContain("light 10 m for 60 min");
  const stored = table.dump().actors.flatMap((actor) => actor.items.filter(({ name }) => name === "Torch"));
  expect(stored.map((item) => item.system.light)).toEqual([{ bright: 5, dim: 10, minutes: 60 }]);
});
