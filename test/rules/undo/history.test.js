import fc from "fast-check";
import { expect, it } from "vitest";
import { buildFightRecord } from "../../../src/rules/combat/build-record.ts";
import { nextRoundLog, openRoundLog, restore } from "../../../src/rules/combat/round-log.ts";
import { tryRule } from "../../../src/rules/refusals.ts";
import { replayFight } from "../../../src/rules/combat/replay.ts";
import { keepEdit } from "../../../src/rules/undo/edits.ts";
import { withoutBlow, withoutResolve } from "../../../src/rules/undo/history.ts";
import { mortal, round } from "../combat/records.js";
import { CAST, playAtTable, playOnEngine, rollerOf, sheetsOf } from "./runs.js";

const blow = fc.record({
  fighter: fc.constantFrom(...CAST.map(({ id }) => id)),
  amount: fc.integer({ min: 0, max: 45 }),
  tags: fc.constantFrom([], [], ["fire"]),
});
const moves = fc.array(fc.oneof({ weight: 4, arbitrary: fc.constant("on") }, { weight: 1, arbitrary: blow }), {
  minLength: 6,
  maxLength: 26,
});
const forAnyRun = (check) => fc.assert(fc.asyncProperty(fc.nat(999), moves, check), { seed: 11, numRuns: 250 });

/** The actors once an undo has changed them. */
function sheetsAfter({ fighters }, differences) {
  const changed = ({ id, stats }) => {
    const difference = differences.get(id);
    return difference ? keepEdit(difference.was, stats, difference.now) : stats;
  };
  return sheetsOf(fighters.map(changed));
}

it("a run with any blow undone ends as the run that never had it, or is refused if there is no such run", async () => {
  const counts = { undone: 0, roundsAgo: 0, revived: 0, refused: 0 };
  await forAnyRun(async (seed, played) => {
    const { rounds, script, fight } = await playAtTable(seed, played);
    for (const command of script.filter(({ type }) => type === "event")) {
      const rest = script.filter((other) => other !== command);
      const undone = await withoutBlow(rounds, command.event.id, rollerOf(seed)).catch((error) => error);
      const ledgers = rounds.map((round) => undone.ledgers?.get(round) ?? round.ledger);
      // In a round that is not resolved, declarations that no longer fit are asked for again. They change no sheet.
      const open = rest.findLastIndex(({ type }) => type === "next" || type === "resolve");
      const never = tryRule(() =>
        playOnEngine(
          seed,
          rest.filter(({ type }, at) => type !== "declare" || at < open),
        ),
      );
      expect(undone instanceof Error ? undone.code : "undone").toBe(never.ok ? "undone" : never.refusal.code);
      counts[never.ok ? "undone" : "refused"]++;
      if (!never.ok) continue;

      const sheets = sheetsOf(never.value);
      expect(sheetsAfter(fight, undone.differences)).toEqual(sheets);
      expect(sheetsOf(restore(ledgers.at(-1)).fighters.map(({ stats }) => stats))).toEqual(sheets);
      const record = JSON.parse(JSON.stringify(buildFightRecord(ledgers.at(-1), (number) => ledgers[number - 1])));
      expect(Object.values(replayFight(record).remaining)).toEqual(Object.values(sheets).map(({ left }) => left));
      if (undone.ledgers.size > 2) counts.roundsAgo++;
      if (fight.fighters.some(({ id, stats }) => stats.out && !sheets[id].out)) counts.revived++;
    }
  });
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
  expect(counts.refused).toBeLessThan(counts.undone / 10);
});

it("a run with its latest Resolve undone ends as the run that never had it", async () => {
  let undone = 0;
  await forAnyRun(async (seed, played) => {
    const { rounds, script, fight } = await playAtTable(seed, played);
    const at = script.findLastIndex(({ type }) => type === "resolve");
    if (at < 0) return;
    const [round, next] = rounds.at(-1).ledger.stage === "resolved" ? rounds.slice(-1) : rounds.slice(-2);
    const { ledger, differences } = await withoutResolve(round, next?.ledger, rollerOf(seed));
    const rest = script.filter(({ type }, index) => index < at || type === "event");
    const sheets = sheetsOf(playOnEngine(seed, rest));
    expect(sheetsAfter(fight, differences)).toEqual(sheets);
    expect(sheetsOf(restore(ledger).fighters.map(({ stats }) => stats))).toEqual(sheets);
    undone++;
  });
  expect(undone).toBeGreaterThan(200);
});

it("one whose death is undone has the dice that it delayed in that round", async () => {
  const fighters = [mortal("hero"), mortal("foe")];
  const delay = { action: "attack", dice: [5] };
  const events = [{ type: "damage", fighter: "hero", amount: 58, id: "blow", at: "end" }];
  const played = round({ hero: [4, 5] }, [{ by: "hero", delay }], { events, saves: { hero: 2 } });
  const first = { ...openRoundLog(fighters, {}), round: played, stage: "resolved" };
  const rounds = [first, nextRoundLog(first)].map((ledger) => ({ ledger, actors: { hero: "Actor.hero" } }));
  const { ledgers } = await withoutBlow(rounds, "blow", rollerOf(1));
  expect(ledgers.get(rounds[1]).fighters[0]).toMatchObject({ health: 20, carried: { delayed: delay } });
});
