import { openTable, screenshot, setTheme } from "../../stand-in/harness.js";
import { board, click, desk, openBoard, proceed } from "../../test/table/fight/play.js";

export async function run(): Promise<void> {
  const table = await openTable({ world: "practice", ruleset: null, viewport: { width: 1366, height: 640 } });
  try {
    const gm = await table.join("GM");
    await setTheme(gm, "dark");
    await openBoard(table, gm);
    await proceed(table, gm, "Begin the fight", [2, 3, 2, 4, 3, 4, 5]);
    await proceed(table, gm, "Start declaring");
    for (const _hunter of ["Snorri", "Ragnar"]) {
      await click(table, desk(gm).locator("[data-kind=cheapest]"));
      await click(table, desk(gm).locator("[data-action=commit]"));
    }
    await click(table, board(gm).locator(".proceed"));
    await gm.mouse.move(0, 0);
    await screenshot(gm.locator("body"), "docs/images/map.png");
  } finally {
    await table.close();
  }
}
