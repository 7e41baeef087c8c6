import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { loadDice, VERSIONS } from "../../host/harness.js";
import { drop, enter, itemRow, openSheet, packItem, press, read, showTab, sitDown } from "./tools.js";

let table, gm, player, sheet;

const field = (path) => sheet.locator(`[name="${path}"]`);
const snorri = () => read(gm, "Snorri");

describe.each(VERSIONS)("effects in v%i", (version) => {
  beforeAll(async () => {
    ({ table, gm, player } = await sitDown(version));
    sheet = await openSheet(player, "Snorri");
  });
  afterAll(() => table.close());

  test("the editor's bonuses and conditions change the fighter, and show on the sheet", async () => {
    await showTab(sheet, "effects");
    await press(table, sheet, "New effect");
    const editor = player.locator(".prompt");
    await editor.getByLabel("Name").fill("Oath");
    await editor.getByLabel("Attack").fill("+3");
    await editor.getByLabel("Armour").fill("1");
    await enter(table, editor.getByLabel("Rounds"), "0");
    expect(await editor.getByRole("alert").innerText()).toBe("It must be at least 1, not 0.");
    await enter(table, editor.getByLabel("Rounds"), "2");
    await press(table, sheet, "Poisoned");
    const { fighter } = await snorri();
    expect(fighter).toMatchObject({ baseAttack: 11, armor: 4, stomach: 8 });
    expect(fighter.conditions).toEqual([{ id: "poisoned" }, { id: expect.any(String), rounds: 2 }]);
    const onToken = (actor) =>
      game.actors
        .getName(actor)
        .appliedEffects.map((effect) => (game.release.generation < 14 ? effect.isTemporary : effect.showIcon === 2));
    expect(await gm.evaluate(onToken, "Snorri")).toEqual([true, true]);

    await sheet.locator("[data-effect-id]", { hasText: "Oath" }).locator(".item-name").click();
    expect(await editor.getByLabel("Attack").inputValue()).toBe("3");
    await enter(table, editor.getByLabel("Attack"), "5");
    await showTab(sheet, "fight");
    expect(await sheet.locator("[data-number=attack] .parts").innerText()).toBe("10 + 3 effects");
    expect(await sheet.locator("[data-number=defense] .parts").innerText()).toBe("8 + 3 armour + 1 effects");
  });

  test("an effect's bonus is never saved into the base value", async () => {
    await gm.evaluate(async () => {
      const keys = ["system.baseAttack", "system.health.max", "system.qualities.muscle.score"];
      const changes =
        game.release.generation < 14
          ? { changes: keys.map((key) => ({ key, mode: 2, value: "4" })) }
          : { system: { changes: keys.map((key) => ({ key, type: "add", value: 4, phase: "final" })) } };
      await game.actors
        .getName("Snorri")
        .createEmbeddedDocuments("ActiveEffect", [{ name: "Giant's belt", ...changes }]);
    });
    await table.settled();
    expect(await field("system.baseAttack").inputValue()).toBe("10");
    await enter(table, field("system.baseAttack"), "+1");
    await enter(table, field("system.xp"), "500");
    await press(table, sheet, "Level up");
    await loadDice(player, [3]);
    await press(table, player.locator(".prompt"), "Roll Health and level up");
    expect(await snorri()).toMatchObject({
      baseAttack: 12,
      health: { max: 23 },
      qualities: { muscle: { score: 13, core: 1 } },
      bonuses: { attack: 0, armor: 0 },
      fighter: { baseAttack: 12 + 4 + 5 - 2, most: 27 },
    });
  });

  test("an item's effect counts while it is equipped, and a used one is timed", async () => {
    await showTab(sheet, "gear");
    const before = (await snorri()).fighter;
    await drop(table, sheet, packItem("itemArmRing"));
    expect((await snorri()).fighter.baseAttack).toBe(before.baseAttack + 1);
    await press(table, itemRow(sheet, "Champion’s arm-ring"), /In use/);
    expect((await snorri()).fighter.baseAttack).toBe(before.baseAttack);

    await drop(table, sheet, packItem("itemRedCap"));
    expect((await snorri()).fighter.damageBonus).toBe(0);
    await press(table, itemRow(sheet, "Red-cap mushrooms"), /^Use/);
    await press(table, player.locator(".prompt"), "Use");
    const { fighter, items } = await snorri();
    expect(fighter).toMatchObject({ damageBonus: 2, baseDefense: 6 });
    expect(fighter.conditions).toContainEqual({ id: "raging", rounds: 3 });
    expect(items["Red-cap mushrooms"].quantity).toBe(0);
  });
});
