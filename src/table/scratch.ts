import { SYSTEM_ID } from "../constants.ts";

/** Marks a document that the self-check has made, and that must leave the world as it was. */
export const SCRATCH_FLAG = `flags.${SYSTEM_ID}.selfCheck`;

export function isScratch(document: object): boolean {
  return foundry.utils.getProperty(document, SCRATCH_FLAG) === true;
}
