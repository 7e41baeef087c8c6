import * as v from "valibot";
import { integer, NAMED, optionalCount, optionalTexts } from "./values.ts";

export const ABSORPTION_PERIODS = ["round", "fight"] as const;

export const wardSchema = v.variant("type", [
  v.object({ ...NAMED, type: v.literal("immunity"), tags: v.array(v.string()), bypass: optionalTexts }),
  v.object({ ...NAMED, type: v.literal("reduction"), amount: integer(0) }),
  v.object({ ...NAMED, type: v.literal("absorption"), amount: integer(0), per: v.picklist(ABSORPTION_PERIODS) }),
  v.object({
    ...NAMED,
    type: v.literal("weakPoint"),
    /** Taken from the attack; 4 by default. */
    penalty: optionalCount,
    /** Half of THOLD by default. */
    threshold: v.optional(integer(1)),
  }),
]);

export type Ward = v.InferOutput<typeof wardSchema>;

export const WARD_TYPES = wardSchema.options.map(({ entries }) => entries.type.literal);
