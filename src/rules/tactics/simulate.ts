import { standingSides } from "../combat/state.ts";
import { LIMITS } from "../defaults.ts";
import { seededDice, type RollDie } from "../dice/source.ts";
import { RulesError } from "../errors.ts";
import type { Id } from "../fighter.ts";
import { castEncounter, checkEncounter, type Encounter, type PlayOptions } from "./encounter.ts";
import { Bout } from "./play.ts";

export interface SimulateOptions extends PlayOptions {
  /** 1,000 by default. */
  fights?: number;
}

export interface Summary {
  fights: number;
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
  readonly #roll: RollDie;
  readonly #wins: Map<string, number>;
  readonly #rounds: number[] = [];
  readonly #fates: { dead: number; out: number }[];

  constructor(encounter: Encounter, options: SimulateOptions = {}) {
    const { fights = 1000, seed = 0 } = options;
    if (!Number.isInteger(fights) || fights < 1 || fights > LIMITS.fights) {
      const most = LIMITS.fights.toLocaleString("en");
      throw new RulesError(`The number of fights must be from 1 to ${most}, not ${fights}.`, "fights", {
        most,
        fights,
      });
    }
    checkEncounter(encounter, options);
    this.encounter = castEncounter(encounter, options);
    this.fights = fights;
    this.#roll = seededDice(seed);
    this.#wins = new Map(encounter.fighters.map(({ side }) => [side, 0]));
    this.#fates = encounter.fighters.map(() => ({ dead: 0, out: 0 }));
  }

  get isDone(): boolean {
    return this.played >= this.fights;
  }

  playNext(): void {
    const bout = new Bout(this.encounter, this.#roll);
    while (!bout.isOver) bout.playRound();
    bout.payRage();
    this.played++;
    this.#turns += bout.turns;
    const [winner, rival] = standingSides(bout.fight);
    if (winner !== undefined && rival === undefined) this.#wins.set(winner, (this.#wins.get(winner) ?? 0) + 1);
    while (this.#rounds.length <= bout.rounds) this.#rounds.push(0);
    this.#rounds[bout.rounds] = (this.#rounds[bout.rounds] ?? 0) + 1;
    for (const [index, fate] of this.#fates.entries()) {
      const out = bout.fight.fighters[index]?.stats.out;
      if (out) fate.out++;
      if (out === "dead") fate.dead++;
    }
  }

  get summary(): Summary {
    const fights = this.played;
    const deaths = new Map([...this.#wins.keys()].map((side) => [side, 0]));
    const fates = this.encounter.fighters.map(({ id, side }, index) => {
      const { dead = 0, out = 0 } = this.#fates[index] ?? {};
      deaths.set(side, (deaths.get(side) ?? 0) + dead / fights);
      return [id, { dead, out }] as const;
    });
    return {
      fights,
      wins: Object.fromEntries(this.#wins),
      draws: [...this.#wins.values()].reduce((left, won) => left - won, fights),
      meanRounds: this.#rounds.reduce((sum, count, rounds) => sum + count * rounds, 0) / fights,
      turns: this.#turns,
      rounds: [...this.#rounds],
      deaths: Object.fromEntries(deaths),
      fates: Object.fromEntries(fates),
    };
  }
}

export function simulateEncounter(encounter: Encounter, options: SimulateOptions = {}): Summary {
  const simulation = new Simulation(encounter, options);
  while (!simulation.isDone) simulation.playNext();
  return simulation.summary;
}
