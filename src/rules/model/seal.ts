import * as v from "valibot";
import { NAMED, optionalCount, optionalFlag, optionalText } from "./values.ts";

export const sealSchema = v.object({
  ...NAMED,
  /** A hit with this damage tag breaks it. Without one, only the GM does. */
  tag: optionalText,
  /** How much THOLD falls. */
  lowers: optionalCount,
  /** The ward that it lifts. */
  lifts: optionalText,
  /** It leaves the creature mortal. */
  mortal: optionalFlag,
  /** It is one of the set that mends unless all are broken within the `sealClock`. */
  timed: optionalFlag,
  broken: optionalFlag,
});

export interface Seal extends v.InferOutput<typeof sealSchema> {}
