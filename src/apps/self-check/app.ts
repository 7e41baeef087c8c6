import { t } from "../../compat/i18n.ts";
import { notify } from "../../compat/notify.ts";
import { IronApp, template, type Context, type Part, type RenderOptions } from "../base.ts";
import { around } from "../dom.ts";
import { MANUAL_RESULTS, MANUAL_STEPS, reportText, tally } from "./report.ts";
import { runChecks, type CheckResult } from "./run.ts";

const TONES = { pass: "good", fail: "bad", skip: "warn" };

/** It outlives the window, which a GM may close to try the steps by hand. */
const state = {
  running: false,
  total: 0,
  outcomes: [] as CheckResult[],
  manual: {} as Record<string, string>,
  window: null as SelfCheck | null,
};

function redraw(parts = ["checks", "report"]): void {
  if (state.window?.rendered) void state.window.render({ parts });
}

async function run(): Promise<void> {
  if (state.running) return;
  Object.assign(state, { running: true, outcomes: [] });
  redraw();
  await runChecks((outcome, total) => {
    state.outcomes.push(outcome);
    state.total = total;
    redraw(["checks"]);
  });
  state.running = false;
  redraw();
  if (state.window?.rendered) state.window.bringToFront();
}

async function copy(): Promise<void> {
  await game.clipboard.copyPlainText(reportText(state.outcomes, state.manual));
  notify("info", t("IRON.SelfCheck.Copied"));
}

class SelfCheck extends IronApp {
  static override DEFAULT_OPTIONS: object = {
    id: "iron-threshold-self-check",
    classes: ["self-check"],
    window: { title: "IRON.SelfCheck.Title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 640, height: 680 },
    actions: { run, copy },
  };

  static override PARTS: Record<string, Part> = {
    checks: { template: template("self-check/checks") },
    manual: { template: template("self-check/manual") },
    report: { template: template("self-check/report") },
  };

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { running, total, outcomes, manual } = state;
    return {
      ...(await super._prepareContext(options)),
      running,
      total,
      outcomes: outcomes.map((outcome) => ({ ...outcome, tone: TONES[outcome.result] })),
      tally: tally(outcomes),
      steps: MANUAL_STEPS.map((id) => ({ id, result: manual[id] ?? "skip" })),
      results: MANUAL_RESULTS,
      report: !running && outcomes.length > 0 && reportText(outcomes, manual),
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => {
      const select = around<HTMLSelectElement>(event, "select");
      if (select) state.manual[select.name] = select.value;
      redraw(["report"]);
    });
  }
}

export async function openSelfCheck(): Promise<void> {
  if (!game.user.isGM) return;
  if (!state.window?.rendered) state.window = new SelfCheck();
  await state.window.render({ force: true });
}
