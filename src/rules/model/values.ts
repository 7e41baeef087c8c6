/** Small schemas that the model's schemas are built from. */
import * as v from "valibot";
import { tryRule } from "../refusals.ts";
import { parseFormula } from "../dice/formula.ts";

export type Id = string;

export function integer(least = -Infinity, most = Infinity): v.GenericSchema<number> {
  const range = least === -Infinity ? "" : most === Infinity ? ` of ${least} or more` : ` from ${least} to ${most}`;
  return v.custom<number>(
    (input) => typeof input === "number" && Number.isSafeInteger(input) && input >= least && input <= most,
    ({ received }) => `must be a whole number${range}, not ${received}`,
  );
}

export const measure = v.custom<number>(
  (input) => typeof input === "number" && Number.isFinite(input) && input >= 0,
  ({ received }) => `must be a number of 0 or more, not ${received}`,
);

export const idSchema = v.pipe(v.string(), v.nonEmpty("must not be empty"));

export const optionalFlag = v.optional(v.boolean());
export const optionalText = v.optional(v.string());
export const optionalTexts = v.optional(v.array(v.string()));
export const optionalCount = v.optional(integer(0));
export const optionalInteger = v.optional(integer());

/** The fields of anything that has an id and an optional name. */
export const NAMED = { id: idSchema, name: optionalText };

export const formulaSchema = v.pipe(
  v.string(),
  v.rawCheck(({ dataset, addIssue }) => {
    const parsed = tryRule(() => dataset.typed && parseFormula(dataset.value));
    if (!parsed.ok) addIssue({ message: `is no formula: ${parsed.refusal.message.replace(/\.$/, "")}` });
  }),
);

/** Dice are named by face: 2 to 6, or the static die. */
export type Die = number | "static";

export const dieSchema: v.GenericSchema<Die> = v.picklist(
  [2, 3, 4, 5, 6, "static"],
  ({ received }) => `must be a kept face, 2 to 6, or "static", not ${received}`,
);
export const someDice = v.pipe(v.array(dieSchema), v.nonEmpty("must hold a die"));
export const optionalDice = v.optional(v.array(dieSchema));
