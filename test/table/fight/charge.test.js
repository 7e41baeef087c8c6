/** The practice table, as `npm start` lays it in a new world. */
import { expect, it } from "vitest";
import { openTable } from "../../../stand-in/harness.js";
import { drawnAt, tokenOnMap } from "../../../stand-in/map-tools.ts";
import { board, click, desk, openBoard, proceed } from "./play.js";

it("the boar charges across the map and reaches a hunter, in plain sight and with no token dragged", async () => {
  const table = await openTable({ world: "practice", ruleset: null });
  try {
    const gm = await table.join("GM");
    await gm.setViewportSize({ width: 1366, height: 768 });
    await openBoard(table, gm);
    expect(await drawnAt(gm, "Boar")).toEqual([18, 7]);
    const [boar, window] = await Promise.all([tokenOnMap(gm, "Boar"), board(gm)].map((shown) => shown.boundingBox()));
    expect(boar.x + boar.width).toBeLessThan(window.x);
    await proceed(table, gm, "Begin the fight", [2, 3, 2, 4, 3, 4, 5]);
    await proceed(table, gm, "Start declaring");
    for (const _hunter of ["Snorri", "Ragnar"]) await click(table, desk(gm).locator("[data-action=commit]"));
    await click(table, board(gm).locator(".proceed"));
    await proceed(table, gm, "Resolve");
    const [column, row] = await drawnAt(gm, "Boar");
    expect([column, [6, 7, 8, 9].includes(row)]).toEqual([4, true]);
    expect(table.takeErrors()).toEqual([]);
  } finally {
    await table.close();
  }
});
