import { watchWorldTime } from "../campaign/monsters/seal-clocks.ts";
import { ROUND_SECONDS } from "../rules/harm/seal-clock.ts";

export function register(): void {
  CONFIG.time.roundTime = ROUND_SECONDS;
  watchWorldTime();
}
