import { seatOf } from "../../table/lookup.ts";
import { openBoard } from "../board/open.ts";
import { handDice, type HandDie } from "../fight/hand.ts";

export async function openBoardFor(actor: Actor.Implementation): Promise<void> {
  const seat = seatOf(actor);
  await openBoard(seat?.combat, seat?.fighter.id);
}

/** The character's dice in a running fight, or null outside one. */
export function handInFight(actor: Actor.Implementation): HandDie[] | null {
  const seat = seatOf(actor);
  return seat && handDice(seat.fighter, seat.view.options.setCap);
}
