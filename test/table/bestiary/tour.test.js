import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openTable, LATEST } from "../../../stand-in/harness.js";
import { click, openBoard, press, proceed } from "../fight/play.js";

const TOUR = "iron-threshold.board";

/** Where each step points. The host throws at a selector that finds nothing, and at a missing text. */
async function walk(key) {
  const tour = game.tours.get(key);
  const places = [];
  for (await tour.start(); tour.currentStep; await tour.next())
    places.push(tour.currentStep.selector?.split(" ")[1] ?? null);
  return places;
}

const TOP = [".board-status", ".phases", ".board-roster"];
const DESK = [".rage", ".hand", ".attack-line", ".slots.others", ".quick", ".desk-footer"];

describe.each(LATEST)("the board's tour on v%i", (version) => {
  let table, gm, player;

  beforeAll(async () => {
    table = await openTable({ version, world: "practice" });
    gm = await table.join("GM");
    player = await table.join("Player 1");
  });
  afterAll(() => table.close());

  it("opens the board for a player, and points at the desk until there are dice", async () => {
    expect(await player.evaluate(walk, TOUR)).toEqual([...TOP, ...DESK.map(() => ".board-desk")]);
  });

  it("points at every part in a fight, and shows the GM's bar to the GM alone", async () => {
    await openBoard(table, gm);
    await proceed(table, gm, "Begin the fight", [4, 5, 3, 5, 2, 3, 2]);
    expect(await player.evaluate(walk, TOUR)).toEqual([...TOP, ...DESK]);
    expect(await gm.evaluate(walk, TOUR)).toEqual([...TOP, ...DESK, ".gm-bar"]);
  });

  it("starts from the board, and from its first step again once it is closed", async () => {
    const step = player.locator("dialog.tour");
    await press(table, player, "Take the tour");
    await click(table, step.getByRole("button", { name: "Next" }));
    expect(await step.locator("h2").innerText()).toBe("A round");
    await click(table, step.getByRole("button", { name: "Close" }));
    await press(table, player, "Take the tour");
    expect(await step.locator("h2").innerText()).toBe("The round board");
    await player.keyboard.press("Escape");
    await step.waitFor({ state: "detached" });
  });

  it("can still be read with no encounter", async () => {
    await gm.evaluate(async () => {
      await game.combat.delete();
    });
    await table.settled();
    expect(await player.evaluate(walk, TOUR)).toEqual([...TOP, ...DESK].map(() => null));
  });
});
