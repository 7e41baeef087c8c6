/** A house ruling: the rules give a round no length, and Foundry's clock needs one. */
const ROUND_SECONDS = 10;

export function register(): void {
  CONFIG.time.roundTime = ROUND_SECONDS;
}
