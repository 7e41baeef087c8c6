import { standingSides } from "../combat/state.ts";
import { LIMITS } from "../defaults.ts";
import { seededDice, type RollDie } from "../dice/source.ts";
import type { Id } from "../model/values.ts";
import { refusal } from "../refusals.ts";
import { castEncounter, checkEncounter, type Encounter, type PlayOptions } from "./encounter.ts";
import { SimulatedFight } from "./play.ts";

export interface SimulateOptions extends PlayOptions {
  /** 1,000 by default. */
  fights?: number;
}

/** Stop as a stalemate after this many fighter-rounds (rounds × fighters) in which no fight was decided. */
const PATIENCE = 40_000;

export interface Summary {
  fights: number;
  /**
   * Why the fights were not all played: there is no one to fight, or every one so far has run to the last round. The
   * rest are counted in `wins` and `draws` as ending the same way.
   */
  verdict: "unopposed" | "stalemate" | null;
  /** How many fights were actually played. The fields after `draws` cover only these. */
  played: number;
  wins: Record<string, number>;
  /** Fights that left no side standing, or more than one. */
  draws: number;
  meanRounds: number;
  /** Rounds played in all, counted once for each fighter who rolled. */
  turns: number;
  /** `rounds[n]` fights took n rounds. */
  rounds: number[];
  /** Each side's mean number of dead in a fight, once Rage is paid. */
  deaths: Record<string, number>;
  /** In how many fights each fighter died, and in how many it went out in any way. */
  fates: Record<Id, { dead: number; out: number }>;
}

/** Many fights of one encounter, played a few at a time so that a caller can report progress or stop. */
export class Simulation {
  readonly encounter: Encounter;
  readonly fights: number;
  played = 0;
  #turns = 0;
  /** Fights that ended at the round limit. */
  #endless = 0;
  readonly #roll: RollDie;
  readonly #wins: Map<string, number>;
  readonly #rounds: number[] = [];
  readonly #fates: { dead: number; out: number }[];

  constructor(encounter: Encounter, options: SimulateOptions = {}) {
    const { fights = 1000, seed = 0 } = options;
    if (!Number.isInteger(fights) || fights < 1 || fights > LIMITS.fights) {
      const most = LIMITS.fights.toLocaleString("en");
      throw refusal("fights", null, { most, fights });
    }
    checkEncounter(encounter, options);
    this.encounter = castEncounter(encounter, options);
    this.fights = fights;
    this.#roll = seededDice(seed);
    const sides = [...encounter.fighters.map(({ side }) => side), ...Object.keys(options.tactics ?? {})];
    this.#wins = new Map(sides.map((side) => [side, 0]));
    this.#fates = encounter.fighters.map(() => ({ dead: 0, out: 0 }));
  }

  get verdict(): Summary["verdict"] {
    if (this.#rounds[0]) return "unopposed";
    const isEndless = this.#endless > 0 && this.#endless === this.played;
    const rounds = this.played * LIMITS.rounds * this.encounter.fighters.length;
    return isEndless && (rounds >= PATIENCE || this.played === this.fights) ? "stalemate" : null;
  }

  get isDone(): boolean {
    return this.played >= this.fights || this.verdict !== null;
  }

  playNext(): void {
    const simulated = new SimulatedFight(this.encounter, this.#roll);
    while (!simulated.isOver) simulated.playRound();
    simulated.payRage();
    this.played++;
    this.#turns += simulated.turns;
    const [winner, rival] = standingSides(simulated.fight);
    if (winner !== undefined && rival === undefined) this.#wins.set(winner, (this.#wins.get(winner) ?? 0) + 1);
    if (rival !== undefined) this.#endless++;
    while (this.#rounds.length <= simulated.rounds) this.#rounds.push(0);
    this.#rounds[simulated.rounds] = (this.#rounds[simulated.rounds] ?? 0) + 1;
    this.#fates.forEach((fate, index) => {
      const out = simulated.fight.fighters[index]?.stats.out;
      if (out) fate.out++;
      if (out === "dead") fate.dead++;
    });
  }

  get summary(): Summary {
    const { played, verdict } = this;
    const fights = verdict ? this.fights : played;
    const wins = [...this.#wins].map(([side, won]) => [side, verdict && won ? fights : won] as const);
    const deaths = new Map([...this.#wins.keys()].map((side) => [side, 0]));
    const fates = this.encounter.fighters.map(({ id, side }, index) => {
      const { dead = 0, out = 0 } = this.#fates[index] ?? {};
      deaths.set(side, (deaths.get(side) ?? 0) + dead / played);
      return [id, { dead, out }] as const;
    });
    return {
      fights,
      verdict,
      played,
      wins: Object.fromEntries(wins),
      draws: wins.reduce((left, [, won]) => left - won, fights),
      meanRounds: this.#rounds.reduce((sum, count, rounds) => sum + count * rounds, 0) / played,
      turns: this.#turns,
      rounds: [...this.#rounds],
      deaths: Object.fromEntries(deaths),
      fates: Object.fromEntries(fates),
    };
  }
}

/** Plays an encounter many times. The same seed gives the same summary. */
export function simulateEncounter(encounter: Encounter, options: SimulateOptions = {}): Summary {
  const simulation = new Simulation(encounter, options);
  while (!simulation.isDone) simulation.playNext();
  return simulation.summary;
}
