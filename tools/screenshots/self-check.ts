import { openTable, screenshot } from "../../stand-in/harness.js";

export async function run(): Promise<void> {
  const table = await openTable({ world: "practice" });
  try {
    const gm = await table.join("GM");
    await gm.click("#sidebar-tabs [data-tab=settings]");
    for (const name of ["Game Settings", "Open the self-check", "Run the checks"])
      await gm.getByRole("button", { name }).click();
    await gm.locator(".self-check [role=status]", { hasText: "passed" }).waitFor({ timeout: 90_000 });
    await table.settled();
    await screenshot(gm.locator(".self-check"), "docs/images/self-check.png");
  } finally {
    await table.close();
  }
}
