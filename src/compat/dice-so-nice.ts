interface Dice3D {
  showForRoll(roll: Roll, user: User, synchronize: boolean): Promise<boolean>;
}

export interface Throw {
  roll: Roll;
  /** Whose dice colours to use; this client's user by default. */
  user?: User | undefined;
}

/**
 * Shows 3D dice to everyone for a roll that has no chat message; Dice So Nice shows those that have one by itself. It
 * returns at once and never fails.
 */
export function showRoll({ roll, user = game.user }: Throw): void {
  const { dice3d } = game as { dice3d?: Dice3D };
  Promise.resolve()
    .then(() => dice3d?.showForRoll(roll, user, true))
    .catch((error: unknown) => console.warn("Dice So Nice could not show a roll.", error));
}
