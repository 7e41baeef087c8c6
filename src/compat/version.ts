/** True on Foundry v14 and later. Call it only from this folder. */
export function isV14(): boolean {
  return game.release.generation >= 14;
}
