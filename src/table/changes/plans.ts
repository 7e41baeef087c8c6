import type { Plan } from "../../data/fight/stored-fight.ts";
import { putCards, withdrawCards } from "../cards.ts";
import { moveTokens } from "../map/moves.ts";
import { tryTwice } from "../queue.ts";
import { applyPlan } from "./apply.ts";

/** Finishes whatever is left of a stored plan. False if `mayWrite` stopped it first. */
export async function carryOut(plan: Plan, mayWrite: () => boolean): Promise<boolean> {
  if (!mayWrite()) return false;
  await Promise.all([
    applyPlan(plan, mayWrite),
    moveTokens(plan.moves),
    tryTwice(() => withdrawCards(plan.withdrawn)),
    tryTwice(async () => mayWrite() && putCards(plan.cards)),
  ]);
  return mayWrite();
}
