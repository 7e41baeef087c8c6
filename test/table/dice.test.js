import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { axeViolations, loadDice, openTable, setTheme, VERSIONS } from "../../stand-in/harness.js";

const MARKUP = '<img src=x onerror="throw 1">';

const lastCard = (page) => page.locator(".chat-log .chat-message").last();
const labels = (card) => card.locator(".iron-die").evaluateAll((dice) => dice.map((die) => die.ariaLabel));
const figures = (card) =>
  card
    .locator("[data-figure]")
    .evaluateAll((all) => Object.fromEntries(all.map((one) => [one.dataset.figure, one.textContent])));
const taken = (page, record) => page.evaluate((name) => standIn.records[name].splice(0), record);

describe.each(VERSIONS)("rolls on v%i", (version) => {
  let table, gm, player;
  beforeAll(async () => {
    table = await openTable({ version, diceSoNice: true, users: { GM: "gamemaster", Player: "player" } });
    [gm, player] = await Promise.all([table.join("GM"), table.join("Player")]);
  });
  afterAll(() => table.close());

  async function type(page, text, dice = []) {
    for (const client of [gm, player])
      await client.evaluate(() => Object.values(standIn.records).map((all) => all.splice(0)));
    await loadDice(page, dice);
    await page.fill("#chat-message", text);
    await page.press("#chat-message", "Enter");
    await table.settled();
  }

  it("drops 1s, adds dice for 6s and multiplies sets, alike for everyone and after a reload (foundryvtt#7668)", async () => {
    await gm.evaluate(() => game.settings.set("iron-threshold", "setCap", 4));
    await table.settled();
    await type(player, "/r 5d6pool", [3, 1, 6, 3, 3, 3]);
    const set = "3, set ×4, worth 12";
    const drawn = [set, "1, dropped", "6", set, set, "3, added by a 6, set ×4, worth 12"];
    expect(await labels(lastCard(player))).toEqual(drawn);
    expect(await taken(gm, "dice3d")).toEqual([{ formula: "5d6pool", faces: [3, 1, 6, 3, 3, 3], colours: "Player" }]);

    // The roll keeps the cap that it was made under.
    await gm.evaluate(() => game.settings.set("iron-threshold", "setCap", 3));
    await table.reload("GM");
    await table.settled();
    expect(await labels(lastCard(gm))).toEqual(drawn);
    expect(await figures(lastCard(gm))).toEqual({ initiative: "18", worth: "54" });
    const classes = () =>
      game.messages.contents.at(-1).rolls.flatMap((roll) => [roll, ...roll.dice].map((one) => one.constructor.name));
    expect(await gm.evaluate(classes)).toEqual(["CombatRoll", "CombatDie"]);
  });

  it("lets the author alone add one Rage die, even with a double click", async () => {
    await type(player, "/r 2d6pool # Charge", [4, 2]);
    expect(await lastCard(gm).getByRole("button", { name: "Add the Rage die" }).count()).toBe(0);
    const before = await gm.evaluate(() => game.messages.size);
    await taken(gm, "dice3d");
    await loadDice(player, [6, 4]);
    await lastCard(player)
      .locator(".add-rage")
      .evaluate((button) => [button.click(), button.click()]);
    await table.settled();

    expect(await gm.evaluate(() => game.messages.size)).toBe(before + 1);
    expect(await labels(lastCard(gm))).toEqual([
      "4, set ×2, worth 8",
      "2",
      "6, Rage die",
      "4, Rage die, added by a 6, set ×2, worth 8",
    ]);
    expect(await figures(lastCard(gm))).toEqual({ initiative: "16", worth: "24", debt: "+1" });
    expect((await taken(gm, "dice3d")).map(({ faces }) => faces)).toEqual([[6, 4]]);
    expect(await player.locator(".chat-message", { hasText: "Charge" }).locator(".add-rage").count()).toBe(0);
  });

  it("leaves other formulas as they were, alone or beside a pool", async () => {
    await type(player, "/r 2d20kh + 1d6 + 2", [{ faces: 20, result: 4 }, { faces: 20, result: 17 }, 1]);
    expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls[0].total)).toBe(20);
    expect(await lastCard(gm).locator(".pool-card").count()).toBe(0);

    await type(player, "/r 2D6 POOL + 1d6 + 3", [1, 5, 6]);
    expect(await figures(lastCard(gm))).toEqual({ initiative: "5", worth: "5", total: "14" });

    const totals = await gm.evaluate(async () => [
      Roll.create("2 * @level", { level: 3 }).evaluateSync().total,
      Roll.create("3d6").evaluateSync({ minimize: true }).total,
      (await Roll.create("3d6pool").evaluate({ maximize: true })).total,
    ]);
    expect(totals).toEqual([6, 3, 18]);
  });

  it("rolls inline, at once or on a click", async () => {
    await type(gm, "Now [[2d6pool]], or later [[/r 2d6pool]]", [6, 1, 5]);
    expect(await lastCard(player).locator(".inline-result").innerText()).toBe("11");
    await loadDice(player, [2, 2]);
    await lastCard(player).locator("a.inline-roll:not(.inline-result)").click();
    await table.settled();
    expect(await figures(lastCard(gm))).toEqual({ initiative: "4", worth: "8" });
  });

  it.each([
    ["51d6pool", "at most 50 Combat Dice, not 51"],
    ["30d6pool + 30d6pool", "at most 50 Combat Dice, not 60"],
    ["9999999d6pool", "at most 50 Combat Dice, not 9999999"],
    ["(30 * 2)d6pool", "at most 50 Combat Dice, not 60"],
    ["3d8pool", "six-sided"],
    ["3d6poolkh", "no other modifier"],
    ["2.5d6pool", "whole number"],
  ])("refuses %s, and keeps what was typed", async (formula, cause) => {
    table.writes.length = 0;
    await type(player, `/r ${formula}`);
    expect(await taken(player, "notifications")).toEqual([{ type: "error", message: expect.stringContaining(cause) }]);
    expect([table.writes, await player.inputValue("#chat-message")]).toEqual([[], `/r ${formula}`]);
  });

  it("keeps private and blind pools from those who may not see them (foundryvtt-fallout#766)", async () => {
    await type(gm, "/gmr 2d6pool", [5, 4]);
    await loadDice(gm, [3]);
    await lastCard(gm).locator(".add-rage").click();
    await table.settled();
    expect((await figures(lastCard(gm))).initiative).toBe("12");
    expect([await labels(lastCard(player)), await taken(player, "dice3d")]).toEqual([[], []]);

    await type(player, "/br 2d6pool", [5, 4]);
    expect(await labels(lastCard(gm))).toEqual(["5", "4"]);
    expect([await labels(lastCard(player)), await taken(player, "dice3d")]).toEqual([[], []]);
    expect(await lastCard(player).locator(".add-rage").count()).toBe(0);
  });

  it("shows players nothing of a GM-only roll", async () => {
    await type(gm, "Hush");
    const cardsBefore = await player.locator(".chat-message:visible").count();
    await gm.evaluate(async (flavor) => {
      const { postRolls, rollCombatDice } = game.system.api;
      const actor = await Actor.create({ name: "Lurker", type: "monster" });
      await postRolls([await rollCombatDice(3)], { flavor, actor, gmOnly: true });
    }, MARKUP);
    await table.settled();
    expect(await lastCard(gm).innerText()).toContain(`Lurker: ${MARKUP}`);
    expect(await player.locator(".chat-log").innerHTML()).not.toContain("Lurker");
    expect(await player.locator(".chat-message:visible").count()).toBe(cardsBefore);
    expect([await taken(player, "dice3d"), await taken(player, "sounds")]).toEqual([[], []]);
  });

  it("says in words how a check went, under the chosen visibility", async () => {
    const check = async (result) => {
      await loadDice(player, [{ faces: 20, result }]);
      await player.evaluate((label) => game.system.api.rollCheck({ label, bonus: 12 }).then(() => {}), MARKUP);
      await table.settled();
      return (await lastCard(gm).innerText()).replaceAll(/\s+/g, " ");
    };
    expect(await check(8)).toContain(`${MARKUP} 8 + 12 = 20 against 20 Success`);
    expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls[0].constructor.name)).toBe("CheckRoll");
    await player.getByLabel("Who sees rolls").selectOption({ label: "Blind" });
    expect(await check(7)).toContain("19 against 20 Failure");
    expect(await lastCard(player).innerText()).not.toMatch(/19|Failure/);
  });

  it.runIf(version === 14).each(["light", "dark"])("draws cards that pass axe in the %s theme", async (theme) => {
    await setTheme(gm, theme, { awkward: theme === "dark" });
    expect(await axeViolations(gm, ".roll-card")).toEqual([]);
  });
});

it.each(VERSIONS)(
  "on v%i without Dice So Nice, a private pool raises no error (foundryvtt-fallout#766)",
  async (version) => {
    const table = await openTable({ version });
    onTestFinished(() => table.close());
    const gm = await table.join("GM");
    await loadDice(gm, [5, 4]);
    await gm.evaluate(() => ui.chat.processMessage("/gmr 2d6pool").then(() => {}));
    await table.settled();
    expect([await labels(lastCard(gm)), table.takeErrors()]).toEqual([["5", "4"], []]);
  },
);
