/**
 * Foundry treats every browser tab of the active GM's login as the active GM. So each tab stores its id on the User
 * document when it opens, and only the tab whose id was stored last writes.
 */
import { SYSTEM_ID } from "../constants.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    User: { [SYSTEM_ID]: { page?: string } };
  }
}

export const PAGE_ID = foundry.utils.randomID();

/** Milliseconds that a command may go unhandled before a replaced tab assumes that the writer's tab has closed. */
export const RECLAIM_AFTER = 3000;

let replaced = false;

/** Whether this page is the one that writes for the whole table. */
export function isWriter(): boolean {
  return game.user.isActiveGM && !replaced;
}

/** Whether another page of this login has taken this one's place. */
export function isReplaced(): boolean {
  return replaced;
}

/** Makes this page the one that writes for its login. */
export async function claimWriting(): Promise<void> {
  await game.user.setFlag(SYSTEM_ID, "page", PAGE_ID);
}

/** Claims writing back from another tab. That tab may have closed, which Foundry does not report. */
export async function reclaimWriting(): Promise<void> {
  if (replaced) await claimWriting();
}

/** Whether a change to a User is a claim by a page of this login. */
export function isClaim(user: User, changed: object): boolean {
  return user.isSelf && foundry.utils.hasProperty(changed, `flags.${SYSTEM_ID}.page`);
}

/** Call this on each change to a User, before anything asks `isWriter`. */
export function followClaims(user: User, changed: object): void {
  if (isClaim(user, changed)) replaced = user.getFlag(SYSTEM_ID, "page") !== PAGE_ID;
}
