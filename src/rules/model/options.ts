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
  /** A fighter who gets no save goes out as soon as an event fells it, instead of in the Aftermath. */
  fallAtOnce: optionalFlag,
  /** A visible fighter ignores hidden allies when counting its side's losses, so no morale check reveals them. */
  moraleBySight: optionalFlag,
});

export interface Options extends v.InferOutput<typeof optionsSchema> {}
