import { rollFaces } from "../../dice/index.ts";
import { isHopeless } from "../../rules/combat/judge.ts";
import { makePendingRolls, type Roller } from "../../rules/combat/live-dice.ts";
import type { PendingRoll } from "../../rules/combat/report.ts";
import { fighterIn } from "../../rules/combat/state.ts";
import { RESOLVE } from "../../rules/undo/history.ts";
import { rollUnseen } from "../rolling.ts";
import type { Transaction } from "../transaction.ts";
import { show } from "./pools.ts";

/** Makes the Aftermath rolls that `wanted` picks. The results appear on the round's card. */
export async function makeRolls(transaction: Transaction, wanted?: (ask: PendingRoll) => boolean): Promise<void> {
  const rollShown: Roller = async (sides, ask) => {
    const { roll, faces } = await rollFaces(sides, ask?.bonus);
    if (ask && !isHopeless(ask)) show(transaction, fighterIn(transaction.fight, ask.fighter), roll);
    return faces;
  };
  transaction.adopt(await makePendingRolls(transaction, rollShown, wanted));
  transaction.cause ??= RESOLVE;
}

/** Nobody is asked for a save that cannot succeed. Its d20 is still recorded, in case an undo makes it possible. */
export async function failHopelessSaves(transaction: Transaction): Promise<void> {
  transaction.adopt(await makePendingRolls(transaction, rollUnseen, isHopeless));
}
