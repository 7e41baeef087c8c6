import type { Page } from "playwright-core";
import { openTable, screenshot, setTheme } from "../../stand-in/harness.js";
import { playBoarHunt } from "../../test/table/fight/boar-hunt.js";
import { board } from "../../test/table/fight/play.js";

async function picture(page: Page, theme: string, name: string): Promise<void> {
  await setTheme(page, theme);
  await page.mouse.move(0, 0);
  await screenshot(board(page), `docs/images/${name}.png`);
}

export async function run(): Promise<void> {
  const table = await openTable({ world: "practice", viewport: { width: 1366, height: 900 } });
  try {
    await playBoarHunt(table, async (round: number, step: string, pages: Record<string, Page>) => {
      const { boar: gm, snorri } = pages;
      if (round !== 5 || !gm || !snorri) return;
      if (step === "placed snorri") await picture(snorri, "dark", "board");
      if (step === "closed") await picture(gm, "light", "board-results");
    });
  } finally {
    await table.close();
  }
}
