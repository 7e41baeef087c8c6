import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { axeViolations, loadDice, openTable, setTheme, LATEST } from "../../../stand-in/harness.js";
import * as fight from "../fight/play.js";
import { closeWindows, drop, enter, itemRow, openSheet, packItem, press, read, showTab, takeNotice } from "./tools.js";

const QUALITY_DICE = [5, 4, 5, 3, 2, 6, 4, 4, 3, 2, 5, 2, 6, 5, 2, 1, 3, 4];
const d3 = (result) => ({ faces: 3, result });

describe.each(LATEST)("a player's character, from a blank to level 1, in v%i", (version) => {
  let table, gm, player, sheet;

  const astrid = () => read(player, "Astrid");
  const form = () => player.locator(".prompt");
  const field = (path) => sheet.locator(`[name="${path}"]`);
  const defense = () => sheet.locator("[data-number=defense] .parts").innerText();

  async function returnToSheet() {
    await closeWindows(player);
    sheet = await openSheet(player, "Astrid");
  }

  beforeAll(async () => {
    table = await openTable({ version, world: "practice" });
    gm = await table.join("GM");
    await gm.evaluate(async () => {
      const ownership = { [game.users.getName("Player 1").id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
      await Actor.create({ name: "Blank", type: "character", ownership });
      const hunters = game.combat.combatants.filter(({ name }) => name !== "Boar");
      await game.combat.deleteEmbeddedDocuments(
        "Combatant",
        hunters.map(({ id }) => id),
      );
    });
    player = await table.join("Player 1");
  });
  afterAll(() => table.close());

  test("is rolled up by a player who may not create actors", async () => {
    expect(await player.evaluate(() => game.user.can("ACTOR_CREATE"))).toBe(false);
    sheet = await openSheet(player, "Blank");
    await press(table, sheet, "Roll up a character");
    await enter(table, form().getByLabel("1. Name"), "Astrid");
    expect(await form().getByRole("alert").innerText()).toBe("A number is needed here.");
    await loadDice(player, [...QUALITY_DICE, 5, 2, 4, 3, 6, 1, d3(2), 4, 5, d3(1), 6, 3, 3, 5]);
    await press(table, form(), "Roll everything");
    await enter(table, form().getByLabel("Wyrd"), " 12 ");
    const made = await astrid();
    expect(Object.values(made.qualities).map(({ score }) => score)).toEqual([14, 11, 11, 9, 13, 12]);
    expect(made).toMatchObject({
      level: 0,
      combatDice: 2,
      baseAttack: 9,
      baseDefense: 9,
      health: { value: 19, max: 19 },
      endurance: { value: 16, max: 16 },
      coins: { gold: 11 },
    });
    expect(await defense()).toBe("9 + 3 armour + 1 shield");
    expect(made.fighter.weapons.map(({ name, stowed }) => [name, stowed])).toEqual([
      ["Spear", undefined],
      ["Seax", true],
    ]);
  });

  test("takes up a two-handed axe, and is slowed by too great a load", async () => {
    await drop(table, sheet, packItem("itemLongAxe"));
    await press(table, itemRow(sheet, "Long axe"), /Stowed/);
    expect(await takeNotice(player)).toBe("Put away to make room: Spear, Round shield.");
    await showTab(sheet, "gear");
    await enter(table, itemRow(sheet, "Waterskin").getByRole("textbox"), "+8");
    await showTab(sheet, "fight");
    expect(await defense()).toBe("9 + 3 armour − 1 load");
    expect((await astrid()).fighter).toMatchObject({ baseDefense: 8, armor: 3 });
  });

  test("fights with what she wields, under an effect that runs out", async () => {
    await gm.evaluate(async () => {
      const actor = game.actors.getName("Astrid");
      await actor.createEmbeddedDocuments("ActiveEffect", [
        { name: "Blessed", statuses: ["blessed"], flags: { "iron-threshold": { rounds: 1 } } },
      ]);
      const { x, y } = game.scenes.current.tokens.getName("Boar");
      const token = await actor.getTokenDocument({ x: x - game.scenes.current.grid.size, y });
      await TokenDocument.createCombatants(await game.scenes.current.createEmbeddedDocuments("Token", [token]));
    });
    await fight.openBoard(table, gm);
    await fight.proceed(table, gm, "Begin the fight", [5, 5, 5, 4, 4]);
    await returnToSheet();
    const hand = () => sheet.locator(".seat .iron-die").evaluateAll((dice) => dice.map((die) => die.ariaLabel));
    expect(await hand()).toEqual(["4, set ×2, worth 8", "4, set ×2, worth 8"]);
    await press(table, itemRow(sheet, "Spear"), /Stowed/);
    expect(await takeNotice(player)).toContain("it takes a Do die");
    await showTab(sheet, "gear");
    await press(table, itemRow(sheet, "Leather coat"), /Worn/);
    expect(await takeNotice(player)).toMatch(/^In a fight, changing armour or a shield takes Do dice/);
    expect((await astrid()).fighter.armor).toBe(3);
    await press(table, sheet, "Night’s rest");
    expect(await takeNotice(player)).toBe("Astrid cannot rest. The fight must end first.");

    await press(table, sheet, "Open the board");
    await loadDice(gm, [3]);
    await fight.press(table, player, "Rage die");
    expect(await hand()).toHaveLength(3);
    // 9 + 1 blessed + 8 beats Defense 17 by one; the axe adds 2 to the Damage die's 8.
    await fight.declare(table, player, { by: "Astrid", attacks: [{ target: "Boar", attack: [4], damage: [4] }] });
    await fight.declare(table, gm, { by: "Boar", attacks: [{ target: "Astrid", attack: [5], damage: [5] }] });
    await fight.proceed(table, gm, "Resolve");
    expect(await fight.actorValue(gm, "Boar", "health.value")).toBe(18);
    expect(await astrid()).toMatchObject({
      health: { value: 4 },
      rageDebt: 1,
      fighter: { baseAttack: 9, conditions: [] },
    });
  });

  test("changes weapons for a Do die, and falls", async () => {
    await fight.proceed(table, gm, "Next round", [4, 4, 3, 2, 3]);
    await fight.press(table, player, "No Rage");
    await fight.declare(table, player, { by: "Astrid", wield: ["Spear"], do: [2], defend: [3] }, { commit: false });
    await setTheme(player, version === 13 ? "light" : "dark");
    expect(await axeViolations(player, ".round-board > .window-content, .seat, .chat-log .iron-threshold")).toEqual([]);
    await fight.click(table, fight.desk(player).locator("[data-action=commit]"));
    await fight.declare(table, gm, { by: "Boar", attacks: [{ target: "Astrid", attack: [4], damage: [3, "static"] }] });
    await fight.proceed(table, gm, "Resolve");
    await fight.proceed(table, gm, "Make the rolls", [fight.d20(9)]);
    await fight.endFight(table, gm, [4]);
    await table.reload("Player 1");
    expect(await astrid()).toMatchObject({
      health: { value: -1 },
      endurance: { value: 12 },
      rageDebt: 0,
      shortRest: true,
      items: { Spear: { equipped: true }, "Long axe": { equipped: false } },
      fighter: { out: "down" },
    });
  });

  test("comes round, and rests", async () => {
    await returnToSheet();
    expect(await sheet.locator(".plight").innerText()).toMatch(/^Down/);
    await loadDice(player, [2, 6]);
    await press(table, sheet, "Short rest");
    expect(await astrid()).toMatchObject({
      health: { value: 1 },
      endurance: { value: 14 },
      shortRest: false,
      fighter: { conditions: [] },
    });
    await sheet.getByRole("button", { name: "Night’s rest" }).dblclick();
    await table.settled();
    expect(await astrid()).toMatchObject({ health: { value: 7 }, endurance: { value: 16 } });
  });

  test("carouses, gains a level, and is the same after a reload", async () => {
    await showTab(sheet, "gear");
    await enter(table, field("system.coins.gold"), "+500");
    await press(table, sheet, "Carouse");
    await enter(table, form().getByLabel("Gold to spend"), "505");
    await press(table, sheet, "Level up");
    await form().getByLabel("Grit").check();
    await form().getByLabel("Base Defense").check();
    await table.settled();
    expect(await form().locator("tbody").innerText()).toMatch(/Base Defense\s+9\s+10\s+Grit Core Points\s+0\s+1/);
    await loadDice(player, [5]);
    await press(table, form(), "Roll Health and level up");
    const grown = await astrid();
    expect(grown).toMatchObject({
      level: 1,
      xp: 505,
      coins: { gold: 6 },
      baseAttack: 9,
      baseDefense: 10,
      health: { value: 12, max: 24 },
      fighter: { stomach: 12, grit: 11 },
    });
    await table.reload("Player 1");
    expect(await astrid()).toEqual(grown);
  });

  test("is saved by one Stomach save outside a fight, and dies by the next", async () => {
    await returnToSheet();
    for (const [health, face, out] of [
      ["=0", 8, undefined],
      ["-11", 18, "dead"],
    ]) {
      await enter(table, field("system.health.value"), health);
      await loadDice(player, [fight.d20(face)]);
      await press(table, sheet.locator(".plight"), "Stomach save");
      expect((await astrid()).fighter.out).toBe(out);
      expect(await sheet.locator(".plight").innerText()).toMatch(out ? /^Dead/ : /^At 0 Health, and still standing/);
      expect(await sheet.locator(".plight button").count()).toBe(0);
    }
  });
});
