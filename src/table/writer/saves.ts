import { rollFaces } from "../../dice/index.ts";
import { isHopeless } from "../../rules/combat/judge.ts";
import { answerAsks, type Roller } from "../../rules/combat/live-dice.ts";
import type { Ask } from "../../rules/combat/report.ts";
import { fighterIn } from "../../rules/combat/state.ts";
import { RESOLVE } from "../../rules/undo/history.ts";
import { rollDice } from "../rolling.ts";
import type { Session } from "../session.ts";
import { show } from "./pools.ts";

/** Makes the Aftermath rolls that `wanted` picks. They are told on the round's card. */
export async function makeRolls(session: Session, wanted?: (ask: Ask) => boolean): Promise<void> {
  const rollShown: Roller = async (sides, ask) => {
    const { roll, faces } = await rollFaces(sides, ask?.bonus);
    if (ask && !isHopeless(ask)) show(session, fighterIn(session.fight, ask.fighter), roll);
    return faces;
  };
  session.adopt(await answerAsks(session, rollShown, wanted));
  session.cause ??= RESOLVE;
}

/** Nobody is asked for a save that cannot succeed. Its d20 is still noted, in case an undo brings it within reach. */
export async function failHopelessSaves(session: Session): Promise<void> {
  session.adopt(await answerAsks(session, rollDice, isHopeless));
}
