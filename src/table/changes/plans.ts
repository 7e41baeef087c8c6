import type { Plan } from "../../data/fight/book.ts";
import { applyPlan } from "./apply.ts";
import { putCard } from "../cards.ts";
import { tryTwice } from "../queue.ts";

/** Does what a stored plan has left undone. False if `mayWrite` stopped it first. */
export async function carryOut(plan: Plan, mayWrite: () => boolean): Promise<boolean> {
  if (!(await applyPlan(plan, mayWrite))) return false;
  const steps = [
    ...plan.withdrawn.map((id) => async () => game.messages.get(id)?.delete()),
    ...plan.cards.map((card) => () => putCard(card.id, card.data)),
  ];
  for (const step of steps) if (mayWrite()) await tryTwice(step);
  return mayWrite();
}
