import { countFaces, countsToWorth } from "../dice/pool.ts";
import type { Declaration, Die } from "./record.ts";
import type { Contender } from "./state.ts";

const NONE: readonly number[] = [];

/** Last round's delayed dice, unless this declaration releases them. */
export function heldDice({ carried }: Contender, declaration: Declaration | null): readonly number[] {
  return carried.delayed && !declaration?.release ? carried.delayed.dice : NONE;
}

/** This round's kept dice, the delayed dice and the gifts. The static die is not part of it. */
export function handOf(fighter: Contender, declaration = fighter.turn.declaration): number[] {
  return fighter.turn.rolled.concat(heldDice(fighter, declaration), fighter.turn.gifts);
}

/** How many dice of each face the hand holds, indexed by face. */
export function handCounts(fighter: Contender, declaration = fighter.turn.declaration): number[] {
  const { rolled, gifts } = fighter.turn;
  const counts = countFaces(rolled);
  if (fighter.carried.delayed) countFaces(heldDice(fighter, declaration), counts);
  if (gifts.length) countFaces(gifts, counts);
  return counts;
}

/** What each face is worth to this fighter, indexed by face; the static die's worth is at index 0. */
export function worthTable(fighter: Contender, setCap: number, declaration = fighter.turn.declaration): number[] {
  const worth = countsToWorth(handCounts(fighter, declaration), setCap);
  worth[0] = fighter.stats.staticDie ?? 0;
  return worth;
}

export function worthOf(dice: readonly Die[] | undefined, worth: readonly number[]): number {
  let total = 0;
  if (dice) for (const die of dice) total += worth[die === "static" ? 0 : die] ?? 0;
  return total;
}

/** Every die that a declaration spends. */
export function placedDice(declaration: Declaration): Die[] {
  const { attacks, defend, cover, soak, delay, move, do: deeds, coop, regain } = declaration;
  const dice: Die[] = [];
  if (attacks) for (const { attack, damage } of attacks) dice.push(...attack, ...(damage ?? NONE));
  for (const group of [defend, soak, delay?.dice, move, deeds]) if (group) dice.push(...group);
  for (const die of [cover, coop?.die, regain]) if (die !== undefined) dice.push(die);
  return dice;
}
