import { expect, test } from "vitest";
import { runChaos } from "../chaos/chaos.js";

test("a short chaos run has no divergence", { timeout: 300_000 }, async () => {
  const counts = await runChaos({ rounds: 6, seed: 7, version: 13, mishaps: 0.6 });
  expect(counts).toMatchObject({ rounds: 6, fights: 1 });
  expect(counts["double clicks"]).toBeGreaterThan(0);
  expect(Object.keys(counts)).toContainEqual(expect.stringMatching(/^drops/));
});
