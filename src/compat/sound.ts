/**
 * Plays a sound on this client. It returns at once and never fails: a browser holds sounds back until its user first
 * clicks (foundryvtt#9059), and no rule may wait for that.
 */
export function playSound(src: string, volume = 0.8): void {
  Promise.resolve()
    .then(() => foundry.audio.AudioHelper.play({ src, volume }, false))
    .catch((error: unknown) => console.warn(`Iron Threshold could not play ${src}.`, error));
}
