import { spawn, spawnSync } from "node:child_process";
import { afterAll, beforeAll, expect, it } from "vitest";
import { openContext } from "./browser.js";

const COMMAND = ["--import", "tsx", "tools/start.ts"];
let server, addresses;

beforeAll(async () => {
  server = spawn(process.execPath, [...COMMAND, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  let printed = "";
  for await (const chunk of server.stdout) if ((printed += chunk).includes("Ctrl+C")) break;
  addresses = printed.match(/http:\S+/g);
});
afterAll(() => server.kill());

it("prints a seat for the GM and each player, and opens on the boar hunt", async () => {
  expect(addresses).toHaveLength(3);
  const { context, close } = await openContext();
  try {
    // A player who sits down before the GM sees the table being laid.
    const [player, gm] = [await context.newPage(), await context.newPage()];
    await player.goto(addresses[1]);
    await player.evaluate(() => standIn.ready);
    await gm.goto(addresses[0]);
    await expect.poll(() => player.evaluate(() => game.combat?.combatants.size)).toBe(3);
    expect(await player.locator("#banner").innerText()).toContain("not Foundry");
    expect(await player.locator("#tokens [data-action=select]").allInnerTexts()).toEqual(["Snorri", "Ragnar", "Boar"]);
    const seen = await player.evaluate(() => {
      const [snorri, , boar] = canvas.scene.tokens.map((token) => token.getCenterPoint());
      const owned = game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name);
      return { owned, started: game.combat.started, metres: canvas.grid.measurePath([snorri, boar]).distance };
    });
    expect(seen).toEqual({ owned: ["Snorri"], started: false, metres: 30 });
  } finally {
    await close();
  }
});

it("says what to do when the port is taken or an option is wrong", () => {
  const run = (...options) => spawnSync(process.execPath, [...COMMAND, ...options], { encoding: "utf8" });
  const { port } = new URL(addresses[0]);
  expect(run("--port", port)).toMatchObject({ status: 1, stderr: expect.stringContaining(`Port ${port} is taken`) });
  expect(run("--players", "many").stderr).toContain('--players takes a whole number from 0 to 8, not "many"');
});
