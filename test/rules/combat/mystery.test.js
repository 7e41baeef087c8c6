import { expect, it } from "vitest";
import { veilHarm } from "../../../src/rules/combat/mystery.ts";
import { createFight } from "../../../src/rules/combat/state.ts";
import { previewBlow } from "../../../src/rules/harm/pipeline.ts";
import { horror } from "../monsters/arena.js";

function told(amount, shp) {
  const { fighters, options } = createFight([horror({ shp, threshold: 10 })]);
  return veilHarm(previewBlow(fighters[0], { amount }, options), []);
}

it("tells the same of a blow on a mystery, however many SHP it has left", () => {
  expect([9, 1, 0].map((shp) => told(35, shp).lost)).toEqual([1, 1, 1]);
  expect([9, 1, 0].map((shp) => told(9, shp).lost)).toEqual([0, 0, 0]);
});
