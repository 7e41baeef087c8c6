import * as v from "valibot";
import { measure } from "./values.ts";

const pixels = v.pipe(v.number(), v.finite());

/** A point of a scene, in pixels. For a fighter it is the top left corner of its token. */
export const pointSchema = v.object({ x: pixels, y: pixels });

export interface Point extends v.InferOutput<typeof pointSchema> {}

export const optionalPoint = v.optional(pointSchema);

/** The corners of a walk, beginning where the fighter stands. */
export const optionalPath = v.optional(v.array(pointSchema));

/** Where a fighter stands, and its size in squares. */
export const placeSchema = v.object({ ...pointSchema.entries, width: measure, height: measure });

export interface Place extends v.InferOutput<typeof placeSchema> {}

export function isSamePoint(one: Point | undefined, other: Point | undefined): boolean {
  return one?.x === other?.x && one?.y === other?.y;
}
