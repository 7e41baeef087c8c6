import type { RollDie } from "../dice/source.ts";
import { entry } from "../objects.ts";
import { RulesError } from "../errors.ts";
import type { Round } from "../model/record.ts";
import type { Id } from "../model/values.ts";
import { refusal } from "../refusals.ts";

export const TIE_BREAK = "tie-break";
export const STOMACH_SAVE = "Stomach save";
export const D20 = [20];

/**
 * Returns the faces of dice with these sides. A fighter's dice for one purpose form a list, and `from` is the index
 * where these start, so that a replayed round gets the same dice.
 */
export type Dice = (fighter: Id, purpose: string, sides: readonly number[], from: number) => number[];

export type RoundDice = Pick<Round, "tieBreaks" | "saves" | "dice">;

/** The record lacks dice that the round needs. A live fight catches this, rolls them and retries. */
export class MissingDice extends RulesError {
  constructor(
    readonly fighter: Id,
    readonly purpose: string,
    readonly sides: readonly number[],
  ) {
    const { message, code, data } = refusal("missingDice", fighter, { purpose });
    super(message, code, data);
  }
}

export function notedDice(round: RoundDice, fighter: Id, purpose: string): number[] {
  if (purpose === TIE_BREAK) return entry(round.tieBreaks, fighter) ?? [];
  if (purpose !== STOMACH_SAVE) return entry(entry(round.dice, fighter), purpose) ?? [];
  const save = entry(round.saves, fighter);
  return save === undefined ? [] : [save];
}

/** The round, with these faces added to a fighter's dice for one purpose. */
export function withDice<T extends RoundDice>(round: T, fighter: Id, purpose: string, added: number[]): T {
  const faces = [...notedDice(round, fighter, purpose), ...added];
  if (purpose === TIE_BREAK) return { ...round, tieBreaks: { ...round.tieBreaks, [fighter]: faces } };
  if (purpose === STOMACH_SAVE) return { ...round, saves: { ...round.saves, [fighter]: faces[0] } };
  return { ...round, dice: { ...round.dice, [fighter]: { ...entry(round.dice, fighter), [purpose]: faces } } };
}

export function recordedDice(round: RoundDice): Dice {
  return (fighter, purpose, sides, from) => {
    const faces = notedDice(round, fighter, purpose).slice(from, from + sides.length);
    if (faces.length < sides.length) throw new MissingDice(fighter, purpose, sides.slice(faces.length));
    for (const [index, face] of faces.entries()) {
      const most = sides[index] ?? 0;
      if (face > most) throw refusal("impossibleDie", fighter, { sides: most, face });
    }
    return faces;
  };
}

export function freshDice(roll: RollDie): Dice {
  return (_fighter, _purpose, sides) => sides.map((die) => roll(die));
}
