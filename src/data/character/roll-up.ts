/** Unfinished character creation, stored on the character so that it survives closing the window or a reload. */
import { SYSTEM_ID } from "../../constants.ts";

export const ROLL_UP_FLAG = `flags.${SYSTEM_ID}.rollUp`;

export interface RollUp {
  /** What is in each box, by name. */
  values: Record<string, string>;
  /** The dice behind each number that was rolled. */
  notes: Record<string, string>;
}

function texts(stored: unknown): Record<string, string> {
  const entries = Object.entries(stored ?? {});
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}

export function storedRollUp(actor: Actor.Implementation): RollUp {
  const part = (key: keyof RollUp): unknown => foundry.utils.getProperty(actor, `${ROLL_UP_FLAG}.${key}`);
  return { values: texts(part("values")), notes: texts(part("notes")) };
}
