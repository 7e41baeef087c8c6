/** Runs one job off the main thread. It is cancelled by terminating the worker. */
import { tryRule } from "../../rules/refusals.ts";
import { forecast } from "../../rules/forecast/forecast.ts";
import { tune } from "../../rules/forecast/tune.ts";
import type { WorkerJob, Reply } from "./jobs.ts";

function reply(message: Reply<unknown>): void {
  self.postMessage(message);
}

self.addEventListener("message", ({ data: job }: MessageEvent<WorkerJob>) => {
  let percent = 0;
  const progress = (share: number): void => {
    if (share * 100 < percent + 1) return;
    percent = Math.floor(share * 100);
    reply({ percent });
  };
  reply(tryRule(() => (job.type === "tune" ? tune(job.order, progress) : forecast(job.order, progress))));
});
