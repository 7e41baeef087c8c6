import { SYSTEM_ID } from "../constants.ts";

/** Marks a temporary document made by the self-check, which must have no side effects on the world. */
export const SCRATCH_FLAG = `flags.${SYSTEM_ID}.selfCheck`;

export function isScratch(document: object): boolean {
  return foundry.utils.getProperty(document, SCRATCH_FLAG) === true;
}
