interface Dice3D {
  showForRoll(roll: Roll, user: User, synchronize: boolean, whisper: string[] | null, blind: boolean): Promise<boolean>;
}

/**
 * Throws 3D dice for a roll that is in no message; Dice So Nice animates the others by itself. `whisper` lists the
 * users who may watch, and everyone does without it. It returns at once and never fails.
 */
export function showRoll(roll: Roll, { whisper }: { whisper?: readonly string[] } = {}): void {
  const { dice3d } = game as { dice3d?: Dice3D };
  // The module reads an empty list as "everyone".
  if (!dice3d || whisper?.length === 0) return;
  const hiddenFromRoller = whisper !== undefined && !whisper.includes(game.user.id);
  Promise.resolve()
    .then(() => dice3d.showForRoll(roll, game.user, true, whisper ? [...whisper] : null, hiddenFromRoller))
    .catch((error: unknown) => console.warn("Dice So Nice could not show a roll.", error));
}
