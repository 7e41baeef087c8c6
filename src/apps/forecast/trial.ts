import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { fightOptions } from "../../data/fight/settings.ts";
import { worldRuleset } from "../../data/ruleset.ts";
import type { Forecast, ForecastRequest } from "../../rules/forecast/forecast.ts";
import { thresholdIn } from "../../rules/monsters/ranks.ts";
import type { Context } from "../base.ts";
import type { ForecastSettings } from "./fields.ts";
import { figuresOf } from "./figures.ts";
import { runJob, type WorkerJob, type ResultOf } from "./jobs.ts";
import type { Lineup, Squad } from "./lineup.ts";
import { sampleRound } from "./sample.ts";
import { applyProposal, onWorldScale, proposalWords, RISKS, tunable, type Proposal } from "./tuning.ts";

/** A forecast, and what it was made from. */
interface Outcome {
  order: ForecastRequest;
  squads: Squad[];
  forecast: Forecast;
  /** The round of the sample fight that is being read. */
  round: number;
  proposal?: Proposal;
}

export interface Watcher {
  started(): Promise<unknown>;
  progressed(percent: number): void;
}

/** A line-up's forecast results, and the job that is running. */
export class Trial {
  #outcome?: Outcome;
  #running?: AbortController;

  constructor(
    readonly lineup: Lineup,
    readonly watcher: Watcher,
  ) {}

  get isBlank(): boolean {
    return !this.#outcome && !this.#running;
  }

  get context(): Context {
    const outcome = this.#outcome;
    return {
      running: !!this.#running,
      figures: outcome && figuresOf(outcome.forecast, outcome.squads),
      sample: outcome && sampleRound(outcome.forecast.sample, outcome.round),
      tunable: outcome && tunable(outcome.squads).map(({ entry }) => entry),
      risks: Object.keys(RISKS).map((id) => ({ id, label: t(`IRON.Forecast.Tune.Risk.${id}`) })),
      proposal: outcome?.proposal && proposalWords(outcome.proposal),
    };
  }

  cancel(): void {
    this.#running?.abort();
  }

  /** Discards the results, which would mislead once the encounter has changed. */
  forget(): void {
    this.cancel();
    this.#outcome = undefined;
  }

  turnPage(by: number): void {
    const outcome = this.#outcome;
    if (outcome?.forecast.sample.rounds[outcome.round + by]) outcome.round += by;
  }

  async forecast({ distance, fights, seed }: ForecastSettings): Promise<void> {
    this.forget();
    const squads = await this.lineup.muster();
    const encounter = { fighters: squads.flatMap(({ fighters }) => fighters), options: fightOptions(), distance };
    const order = { encounter, fights, seed, kinds: squads.flatMap(({ ids }) => ids.slice(0, 1)) };
    const forecast = await this.#run({ type: "forecast", order });
    if (forecast) this.#outcome = { order, squads, forecast, round: 0 };
  }

  async tune(key: string | undefined, riskName = ""): Promise<void> {
    const outcome = this.#outcome;
    const squads = tunable(outcome?.squads ?? []);
    const squad = squads.find(({ entry }) => entry.key === key) ?? squads[0];
    if (!outcome || !squad) return;
    const scaled = await onWorldScale(squad);
    const fighters = outcome.squads.flatMap((each) => (each === squad ? scaled : each).fighters);
    const encounter = { ...outcome.order.encounter, fighters, options: fightOptions() };
    const risk = new Map(Object.entries(RISKS)).get(riskName) ?? RISKS.hard;
    const keepThreshold = !!encounter.options.hitDiceVariant;
    outcome.proposal = undefined;
    const step = thresholdIn(worldRuleset(), 1);
    const order = { encounter, seed: outcome.order.seed, tuned: squad.ids, risk, keepThreshold, step };
    const tuning = await this.#run({ type: "tune", order });
    if (tuning) outcome.proposal = { squad, scaled, tuning };
  }

  /** Gives the monster the proposed numbers. False if there is no proposal. */
  async apply(): Promise<boolean> {
    const outcome = this.#outcome;
    const proposal = outcome?.proposal;
    if (!proposal) return false;
    // Dropped first, so that a double click cannot import the monster twice.
    this.forget();
    const { uuid } = await applyProposal(proposal).catch((error: unknown) => {
      this.#outcome ??= outcome;
      throw error;
    });
    const entry = this.lineup.entries.find(({ key }) => key === proposal.squad.entry.key);
    if (entry) entry.uuid = uuid;
    const { name } = proposal.squad.entry;
    const { shp, threshold } = proposal.tuning;
    notify("info", t("IRON.Forecast.Tune.Applied", { name, shp, threshold }));
    return true;
  }

  async #run<Kind extends WorkerJob>(job: Kind): Promise<ResultOf<Kind> | null> {
    this.cancel();
    const running = (this.#running = new AbortController());
    try {
      await this.watcher.started();
      return await runJob(job, running.signal, (percent) => this.watcher.progressed(percent));
    } finally {
      if (this.#running === running) this.#running = undefined;
    }
  }
}
