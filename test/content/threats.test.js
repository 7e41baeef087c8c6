import { describe, expect, it } from "vitest";
import { completeMonster } from "../../src/rules/monsters/monster.ts";
import { rescaled } from "../../src/rules/monsters/rescale.ts";
import { RULESET_IDS } from "../../src/rules/rulesets.ts";
import { packDocuments } from "../../tools/build/pack-sources.ts";
import { readJson } from "../../tools/build/project.ts";
import { forecast, isProofAgainstSteel } from "../../tools/threats/ladder.ts";
import { fingerprint, MEASURED, threatLine } from "../../tools/threats/line.ts";
import { PARTY, yardstickParty } from "../../tools/threats/party.ts";
import { prepared, unprepared } from "../../tools/threats/weakness.ts";

const FIGHTS = 30;
const STALE = "run `npm run threats`";

const monsters = packDocuments("bestiary");
const measured = readJson(MEASURED);
const chanceOf = ({ wins, fights }) => wins[PARTY] / fights;

describe("threat lines", () => {
  it("are worded from the measured match", () => {
    const match = (monsters, characters, level, chance) => ({ monsters, characters, level, chance });
    expect(threatLine({ unprepared: match(6, 4, 0, 0.8) })).toBe(
      "Six of them are an easy fight for four level-0 characters.",
    );
    expect(threatLine({ prepared: match(1, 1, 3, 0.5) })).toBe(
      "Plain steel cannot hurt it. With its weakness, an even fight for one level-3 character.",
    );
    expect(threatLine({ unprepared: match(1, 2, 0, 0.36), prepared: match(1, 2, 0, 0.59) })).toBe(
      "An even fight for two level-0 characters. With its weakness, the chance goes from 35% to 60%.",
    );
  });

  it("speak of characters who have advanced by the rules", () => {
    expect(yardstickParty(1, 3)[0]).toMatchObject({ combatDice: 3, baseAttack: 10, baseDefense: 9, health: 28 });
  });
});

describe.each(RULESET_IDS)("%s", (ruleset) => {
  /** The match that a monster's line ends on, fought again. */
  const replays = new Map();
  function replay(monster) {
    const threat = measured[monster.name][ruleset];
    const [approach, match] = threat.prepared
      ? [prepared(monster, ruleset), threat.prepared]
      : [unprepared(monster, ruleset), threat.unprepared];
    if (!replays.has(monster)) replays.set(monster, forecast(approach, match, FIGHTS));
    const summary = replays.get(monster);
    return { match, summary, drift: chanceOf(summary) - match.chance };
  }

  it("threat lines were measured on the monsters as they now are", () => {
    expect(Object.keys(measured), STALE).toEqual(monsters.map(({ name }) => name));
    for (const monster of monsters) {
      expect(measured[monster.name][ruleset].fingerprint, `${monster.name}: ${STALE}`).toBe(
        fingerprint(monster, ruleset),
      );
      expect(rescaled(completeMonster(monster.system), ruleset).threat, `${monster.name}: ${STALE}`).toBe(
        threatLine(measured[monster.name][ruleset]),
      );
    }
  });

  // The bounds are about four standard errors, for one monster and for all together.
  it("threat lines still hold under today's rules and tactician", () => {
    const drifts = monsters.map((monster) => replay(monster).drift);
    const astray = monsters.filter((_, index) => Math.abs(drifts[index]) > 0.38).map(({ name }) => name);
    expect(astray, STALE).toEqual([]);
    expect(Math.abs(drifts.reduce((sum, drift) => sum + drift) / drifts.length), STALE).toBeLessThan(0.05);
  });

  it("every monster finishes its fights, well inside the round limit", () => {
    const endless = monsters.filter((monster) => {
      const { played, rounds } = replay(monster).summary;
      return played < FIGHTS || rounds.length > 60;
    });
    expect(endless.map(({ name }) => name)).toEqual([]);
  });

  describe("using a supernatural monster's weakness raises the party's chance", () => {
    it.each(monsters.filter(({ system }) => system.supernatural))("$name", (monster) => {
      const { match, summary } = replay(monster);
      const plain = unprepared(monster, ruleset);
      const gainOver = (knowing, fights) => chanceOf(knowing) - chanceOf(forecast(plain, match, fights));
      const rough = gainOver(summary, isProofAgainstSteel(plain) ? 3 : FIGHTS);
      // A small gain takes more fights to tell from luck.
      const gain = rough > 0.25 ? rough : gainOver(forecast(prepared(monster, ruleset), match, 8 * FIGHTS), 8 * FIGHTS);
      expect(gain).toBeGreaterThan(0.05);
    });
  });
});
