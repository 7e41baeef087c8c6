import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playFight, replayFight } from "../../../src/rules/index.ts";
import { anyEncounter, mirror } from "./encounters.js";

describe("playFight", () => {
  it("gives a record that replays, whatever the encounter", () => {
    const replays = fc.property(anyEncounter, fc.nat(), (encounter, seed) => {
      const before = structuredClone(encounter);
      const record = JSON.parse(JSON.stringify(playFight(encounter, { seed })));
      expect(replayFight(record).rounds).toHaveLength(record.rounds.length);
      expect(encounter).toEqual(before);
    });
    fc.assert(replays, { seed: 1, numRuns: 60, endOnFailure: true });
  });

  it("repeats for a seed, and differs for another", () => {
    expect(playFight(mirror(2), { seed: 7 })).toEqual(playFight(mirror(2), { seed: 7 }));
    expect(playFight(mirror(2), { seed: 7 })).not.toEqual(playFight(mirror(2), { seed: 8 }));
  });
});
