import type { FightRecord } from "../model/record.ts";
import type { Id } from "../model/values.ts";
import type { Encounter } from "../tactics/encounter.ts";
import { playFight } from "../tactics/play.ts";
import { Simulation, type Summary } from "../tactics/simulate.ts";
import { leftOut, type Omission } from "./left-out.ts";
import { matchups, type Matchup } from "./matchups.ts";

export const PARTY = "party";
export const FOES = "foes";

/** The normal quantile of a 95% interval. */
const Z = 1.96;

export interface ForecastRequest {
  /** Its sides are `PARTY` and `FOES`. */
  encounter: Encounter;
  fights: number;
  seed: number;
  /** One fighter of each kind, for whom odds are worked out. */
  kinds: Id[];
}

/** Called often with the fraction of the work that is done. */
export type Progress = (share: number) => void;

export interface Estimate {
  chance: number;
  /** The 95% margin of error. */
  margin: number;
}

export interface Forecast {
  summary: Summary;
  victory: Estimate;
  matchups: Matchup[];
  leftOut: Omission[];
  sample: FightRecord;
}

/** The margin reaches the farther end of Wilson's interval, so that it is not 0 when every fight goes one way. */
export function estimate(successes: number, trials: number): Estimate {
  const chance = successes / trials;
  const weight = 1 + Z ** 2 / trials;
  const centre = (chance + Z ** 2 / (2 * trials)) / weight;
  const spread = (Z * Math.sqrt((chance * (1 - chance)) / trials + (Z / (2 * trials)) ** 2)) / weight;
  return { chance, margin: Math.abs(centre - chance) + spread };
}

export function victoryIn({ wins, fights, played, verdict }: Summary): Estimate {
  const won = wins[PARTY] ?? 0;
  return verdict === "unopposed" ? { chance: won / fights, margin: 0 } : estimate(won, played);
}

/** The encounter as the forecast plays it: with nothing hidden, since a party learns as it fights. */
export function inTheOpen(encounter: Encounter): Encounter {
  const fighters = encounter.fighters.map((fighter) => ({ ...fighter, hidden: undefined, revealed: undefined }));
  return { ...encounter, fighters };
}

export function forecast({ encounter, fights, seed, kinds }: ForecastRequest, progress?: Progress): Forecast {
  const open = inTheOpen(encounter);
  const simulation = new Simulation(open, { fights, seed });
  while (!simulation.isDone) {
    simulation.playNext();
    progress?.(simulation.played / fights);
  }
  const { summary } = simulation;
  const standing = open.fighters.filter(({ id, out }) => kinds.includes(id) && !out);
  const [party = [], foes = []] = [PARTY, FOES].map((wanted) => standing.filter(({ side }) => side === wanted));
  const pairs = matchups(party, foes, open.options);
  return {
    summary,
    victory: victoryIn(summary),
    matchups: pairs,
    leftOut: leftOut(
      encounter.fighters.filter(({ id }) => kinds.includes(id)),
      pairs,
    ),
    sample: playFight(open, { seed }),
  };
}
