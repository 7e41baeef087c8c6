import { openTable, screenshot } from "../../stand-in/harness.js";
import { importCharacters } from "../../test/table/characters/tools.js";

export async function run(): Promise<void> {
  const table = await openTable();
  try {
    const gm = await table.join("GM");
    await importCharacters(gm, { Hervor: "Player 1", Groa: "Player 2", Ulfar: "Player 1", Eyvind: "Player 2" });
    await gm.locator("#sidebar-tabs [data-tab=actors]").click();
    await gm.locator("[data-tool=forecast]").click();
    const window = gm.locator(".application.forecast");
    for (const label of ["The Peat Bride", "Lean Wolf", "Lean Wolf"]) {
      await window.locator("[name=pick-foes]").selectOption({ label });
      await window.locator("[data-do=add][data-side=foes]").click();
      await table.settled();
    }
    await window.locator("[name=distance]").fill("20");
    await window.locator("[data-do=run]").click();
    await window.locator(".headline").waitFor({ timeout: 120_000 });
    await gm.mouse.click(0, 0);
    await screenshot(window, "docs/images/forecast.png");
  } finally {
    await table.close();
  }
}
