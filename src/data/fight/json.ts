import * as v from "valibot";

/** The value in a JSON text, exactly as it was stored. Undefined if it is not JSON of this shape, or is too long. */
export function parsed<Shape extends v.GenericSchema>(
  shape: Shape,
  json: unknown,
  most = Infinity,
): v.InferOutput<Shape> | undefined {
  // Most of these fields are blank, and failing to parse one is slow.
  if (!json) return undefined;
  const whole = v.custom<v.InferOutput<Shape>>((value) => v.is(shape, value));
  const result = v.safeParse(v.pipe(v.string(), v.maxLength(most), v.parseJson(), whole), json);
  return result.success ? result.output : undefined;
}
