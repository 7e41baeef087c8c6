import * as v from "valibot";

export const SAVE_KINDS = ["stomach", "reflex", "will"] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];

export const optionalSave = v.optional(v.picklist(SAVE_KINDS));
