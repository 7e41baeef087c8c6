import { openTable, screenshot } from "../../stand-in/harness.js";

export async function run(): Promise<void> {
  const table = await openTable({ theme: "light" });
  try {
    const gm = await table.join("GM");
    await gm.click("#sidebar-tabs [data-tab=actors]");
    await gm.click("[data-tool=bestiary]");
    const browser = gm.locator("#iron-threshold-bestiary");
    await browser.getByLabel("Habitat").selectOption("fen");
    await table.settled();
    await browser.getByRole("button", { name: "Furnace Calf" }).click();
    await table.settled();
    await screenshot(browser, "docs/images/bestiary.png");
  } finally {
    await table.close();
  }
}
