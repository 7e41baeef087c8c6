/** True on Foundry v14 and later. Only this folder asks. */
export function isV14(): boolean {
  return game.release.generation >= 14;
}
