import * as v from "valibot";
import { integer, optionalCount, optionalFlag, optionalInteger } from "./values.ts";

export const optionsSchema = v.object({
  setCap: v.optional(integer(1)),
  stomachTarget: optionalInteger,
  checkTarget: optionalInteger,
  /** Rage dice a fighter may take in one round. */
  rageDice: optionalCount,
  /** A magic weapon takes one hit die with every hit. */
  hitDiceVariant: optionalFlag,
  /** Might counts when this is set: an attacker more than this far below its target cannot harm it. */
  mightGap: optionalCount,
  /** Whoever gets no save goes out as soon as an event fells it, and not only in the Aftermath. */
  fallAtOnce: optionalFlag,
  /** A fighter in sight leaves the hidden out when it counts its side's losses, so that no check gives one away. */
  moraleBySight: optionalFlag,
});

export interface Options extends v.InferOutput<typeof optionsSchema> {}
