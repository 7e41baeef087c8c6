import * as v from "valibot";
import { abilitySchema } from "./ability.ts";
import { optionalPoint } from "./place.ts";
import { idSchema, integer, measure, optionalFlag } from "./values.ts";

/** A prop or a hazard that the GM has marked: a bell, a ledge, a fire. Its effect is an ability's. */
export const featureSchema = v.object({
  id: idSchema,
  name: v.string(),
  /** The Do dice that it takes to use. With 0 it cannot be used by hand. */
  cost: integer(0),
  /** A foe can be shoved into it. */
  hazard: optionalFlag,
  /** It works once in a fight. */
  once: optionalFlag,
  /** Its middle on the map. Without one it is near everybody. */
  at: optionalPoint,
  /** How near to `at` its user and its target must be, in metres. */
  radius: measure,
  ...v.pick(abilitySchema, ["damage", "tags", "save", "condition", "rounds"]).entries,
});

export interface Feature extends v.InferOutput<typeof featureSchema> {}
