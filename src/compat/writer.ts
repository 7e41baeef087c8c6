/** Whether this page is the one that writes for the whole table. */
export function isWriter(): boolean {
  return game.user.isActiveGM;
}
