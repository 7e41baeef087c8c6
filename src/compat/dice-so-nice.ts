interface Dice3D {
  showForRoll(roll: Roll, user: User, synchronize: boolean): Promise<boolean>;
}

export interface Throw {
  roll: Roll;
  /** Whose dice colours it has. This client's user's, if it names nobody. */
  user?: User | undefined;
}

/**
 * Throws 3D dice, for everyone, for a roll that is in no message; Dice So Nice animates the others by itself. It
 * returns at once and never fails.
 */
export function showRoll({ roll, user = game.user }: Throw): void {
  const { dice3d } = game as { dice3d?: Dice3D };
  Promise.resolve()
    .then(() => dice3d?.showForRoll(roll, user, true))
    .catch((error: unknown) => console.warn("Dice So Nice could not show a roll.", error));
}
