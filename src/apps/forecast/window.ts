import { party } from "../../campaign/party.ts";
import { errorText, t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { fightOptions } from "../../data/fight/settings.ts";
import { PARTY, type Forecast, type Order } from "../../rules/forecast/forecast.ts";
import { IronApp, template, type Context, type RenderOptions } from "../base.ts";
import { around } from "../dom.ts";
import { clearFieldError } from "../form/field-error.ts";
import { FieldRefused, readCount, readSettings } from "./fields.ts";
import { figuresOf } from "./figures.ts";
import { runJob, type Job, type ResultOf } from "./jobs.ts";
import { Lineup, sideNamed, SIDES, type Squad } from "./lineup.ts";
import { sampleRound } from "./sample.ts";
import { addByUuid, addEncounter, addSelected, droppedUuid, shelves } from "./sources.ts";
import { applyProposal, proposalWords, RISKS, tunable, type Proposal } from "./tuning.ts";

/** The line-up is drawn again only when it changes, so that nothing is taken from under the GM's typing. */
const OUTCOME = ["outcome"];

/** A forecast, and what it was made from. */
interface Outcome {
  order: Order;
  squads: Squad[];
  forecast: Forecast;
  /** The round of the sample fight that is being read. */
  round: number;
  proposal?: Proposal;
}

function turnPage(outcome: Outcome, by: number): void {
  if (outcome.forecast.sample.rounds[outcome.round + by]) outcome.round += by;
}

/** The GM's window for trying an encounter before it is played. */
export class ForecastWindow extends IronApp {
  static override DEFAULT_OPTIONS = {
    id: "iron-forecast",
    classes: ["forecast"],
    window: { title: "IRON.Forecast.Title", icon: "fa-solid fa-chart-column", resizable: true },
    position: { width: 940, height: 680 },
    actions: { forecastAction: ForecastWindow.#onAction },
  };

  static override PARTS = {
    setup: { template: template("forecast/setup"), scrollable: [".sides"] },
    outcome: {
      template: template("forecast/outcome"),
      templates: ["forecast/figures", "forecast/odds", "forecast/sample", "forecast/tune", "fight/results"].map(
        template,
      ),
      scrollable: [".page"],
    },
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "figures" }, { id: "odds" }, { id: "sample" }, { id: "tune" }],
      initial: "figures",
      labelPrefix: "IRON.Forecast.Tab",
    },
  };

  readonly #lineup = new Lineup();
  /** What is in each field, by name, so that a render loses nothing. */
  readonly #typed: Record<string, string> = { distance: "0", fights: "2000", seed: "1", risk: "hard" };
  #outcome?: Outcome;
  #running?: AbortController;
  #fault = "";

  readonly #actions: Record<string, (target: HTMLElement) => unknown> = {
    add: ({ dataset: { side } }) =>
      this.#change(() => addByUuid(this.#lineup, this.#typed[`pick-${side}`], sideNamed(side))),
    remove: ({ dataset: { key } }) => {
      this.#lineup.remove(key);
      return this.#change();
    },
    selected: () => this.#change(() => addSelected(this.#lineup)),
    encounter: () => this.#change(() => addEncounter(this.#lineup)),
    clear: () => {
      this.#lineup.entries = [];
      return this.#change();
    },
    run: () => this.#attempt(() => this.#forecast()),
    cancel: () => this.#running?.abort(),
    turn: ({ dataset: { by } }) => this.#attempt(() => this.#outcome && turnPage(this.#outcome, Number(by))),
    tune: () => this.#attempt(() => this.#tune()),
    apply: () => this.#attempt(() => this.#apply()),
  };

  static #onAction(this: ForecastWindow, _event: Event, target: HTMLElement): unknown {
    return this.#actions[target.dataset["do"] ?? ""]?.(target);
  }

  /** Opens it with the party in place, and perhaps a monster to face. */
  async open(monster?: Actor.Implementation): Promise<void> {
    if (!this.#lineup.on(PARTY).length) for (const actor of party()) this.#lineup.include(actor, PARTY);
    await this.render({ force: true });
    if (monster) await this.#change(() => this.#lineup.include(monster));
  }

  protected override async _prepareContext(): Promise<Context> {
    const outcome = this.#outcome;
    const typed = this.#typed;
    const sides = SIDES.map((side) => {
      const entries = this.#lineup.on(side).map((entry) => ({ ...entry, count: typed[entry.key] ?? entry.count }));
      return { side, entries, label: t(`IRON.Forecast.Side.${side}`), picked: typed[`pick-${side}`] };
    });
    return {
      typed,
      sides,
      shelves: await shelves(),
      running: !!this.#running,
      fault: this.#fault,
      tabs: this._prepareTabs("primary"),
      figures: outcome && figuresOf(outcome.forecast, outcome.squads),
      sample: outcome && sampleRound(outcome.forecast.sample, outcome.round),
      tunable: outcome && tunable(outcome.squads).map(({ entry }) => entry),
      risks: Object.keys(RISKS).map((id) => ({ id, label: t(`IRON.Forecast.Tune.Risk.${id}`) })),
      proposal: outcome?.proposal && proposalWords(outcome.proposal),
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const root = this.element;
    root.addEventListener("input", (event) => {
      const field = around<HTMLInputElement>(event, "[name]");
      if (!field) return;
      this.#typed[field.name] = field.value;
      if (field.matches(".setup input") && (this.#outcome || this.#running)) void this.#attempt(() => this.#forget());
    });
    root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && around(event, ".setup input")) void this.#attempt(() => this.#forecast());
    });
    root.addEventListener("dragover", (event) => event.preventDefault());
    root.addEventListener("drop", (event) => {
      event.preventDefault();
      const side = sideNamed(around(event, "[data-side]")?.dataset["side"]);
      const uuid = droppedUuid(event);
      void this.#change(() => addByUuid(this.#lineup, uuid, side));
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#running?.abort();
  }

  /** Does what the GM asked, and shows the result or the reason why not. */
  async #attempt(action: () => unknown, parts = OUTCOME): Promise<void> {
    this.#fault = "";
    clearFieldError(this.element);
    try {
      await action();
    } catch (error) {
      if (error instanceof FieldRefused) return;
      this.#fault = errorText(error);
    }
    await this.render({ parts: [...parts] });
  }

  /** Figures for another encounter would mislead. */
  #forget(): void {
    this.#running?.abort();
    this.#outcome = undefined;
  }

  #readCounts(): void {
    for (const entry of this.#lineup.entries) {
      if (entry.key in this.#typed) entry.count = readCount(this.element, entry.key);
      delete this.#typed[entry.key];
    }
  }

  #change(edit?: () => unknown): Promise<void> {
    return this.#attempt(async () => {
      this.#readCounts();
      await edit?.();
      this.#forget();
    }, ["setup", "outcome"]);
  }

  #showProgress(percent: number): void {
    if (this.rendered) this.element.querySelector("progress")?.setAttribute("value", `${percent}`);
  }

  async #run<Kind extends Job>(job: Kind): Promise<ResultOf<Kind> | null> {
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    try {
      await this.render({ parts: [...OUTCOME] });
      return await runJob(job, running.signal, (percent) => this.#showProgress(percent));
    } finally {
      if (this.#running === running) this.#running = undefined;
    }
  }

  async #forecast(): Promise<void> {
    this.#readCounts();
    const { distance, fights, seed } = readSettings(this.element);
    this.#outcome = undefined;
    const squads = await this.#lineup.muster();
    const encounter = { fighters: squads.flatMap(({ fighters }) => fighters), options: fightOptions(), distance };
    const order = { encounter, fights, seed, kinds: squads.flatMap(({ ids }) => ids.slice(0, 1)) };
    const forecast = await this.#run({ type: "forecast", order });
    if (forecast) this.#outcome = { order, squads, forecast, round: 0 };
  }

  async #tune(): Promise<void> {
    const outcome = this.#outcome;
    const squads = tunable(outcome?.squads ?? []);
    const squad = squads.find(({ entry }) => entry.key === this.#typed["tuned"]) ?? squads[0];
    if (!outcome || !squad) return;
    const { encounter, seed } = outcome.order;
    const risk = new Map(Object.entries(RISKS)).get(this.#typed["risk"] ?? "") ?? RISKS.hard;
    const keepThreshold = !!encounter.options?.hitDiceVariant;
    outcome.proposal = undefined;
    const tuning = await this.#run({ type: "tune", order: { encounter, seed, tuned: squad.ids, risk, keepThreshold } });
    if (tuning) outcome.proposal = { squad, tuning };
  }

  async #apply(): Promise<void> {
    const proposal = this.#outcome?.proposal;
    if (!proposal) return;
    // Dropped first, so that a double click cannot import the monster twice.
    this.#outcome = undefined;
    const { uuid, name } = await applyProposal(proposal);
    const entry = this.#lineup.entries.find(({ key }) => key === proposal.squad.entry.key);
    if (entry) entry.uuid = uuid;
    const { shp, threshold } = proposal.tuning;
    notify("info", t("IRON.Forecast.Tune.Applied", { name, shp, threshold }));
    this.tabGroups["primary"] = "figures";
    await this.#forecast();
  }
}
