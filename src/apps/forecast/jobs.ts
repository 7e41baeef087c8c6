import { t } from "../../compat/i18n.ts";
import type { Attempt } from "../../rules/refusals.ts";
import { RulesError } from "../../rules/errors.ts";
import type { Forecast, ForecastRequest } from "../../rules/forecast/forecast.ts";
import type { TuneRequest, Tuning } from "../../rules/forecast/tune.ts";
// oxlint-disable-next-line import/default -- The bundler makes this export.
import ForecastWorker from "./worker.ts?worker&inline";

export type WorkerJob = { type: "forecast"; order: ForecastRequest } | { type: "tune"; order: TuneRequest };
export type Reply<Result> = { percent: number } | Attempt<Result>;
export type ResultOf<Kind extends WorkerJob> = Kind extends { type: "tune" } ? Tuning : Forecast;

/** Runs a job in a worker of its own. It resolves with null if the signal stops it. */
export function runJob<Kind extends WorkerJob>(
  job: Kind,
  signal: AbortSignal,
  onProgress: (percent: number) => void,
): Promise<ResultOf<Kind> | null> {
  if (signal.aborted) return Promise.resolve(null);
  // It is inlined, because a worker cannot start from another origin, where some hosts keep scripts.
  const worker = new ForecastWorker();
  const done = new Promise<ResultOf<Kind> | null>((resolve, reject) => {
    signal.addEventListener("abort", () => resolve(null));
    worker.addEventListener("error", ({ message }) =>
      reject(new Error(t("IRON.Forecast.WorkerFailed", { reason: message ?? "" }))),
    );
    worker.addEventListener("message", ({ data }: MessageEvent<Reply<ResultOf<Kind>>>) => {
      if ("percent" in data) onProgress(data.percent);
      else if (data.ok) resolve(data.value);
      else reject(new RulesError(data.refusal.message, data.refusal.code, data.refusal.data));
    });
    worker.postMessage(job);
  });
  return done.finally(() => worker.terminate());
}
