/** Copies drafts to `sessionStorage` on each change, since a reload may come before they are saved to the server. */
import * as v from "valibot";
import { SYSTEM_ID } from "../../constants.ts";
import { draftSchema, type Draft } from "../../rules/actions/index.ts";
import type { Id } from "../../rules/model/values.ts";

export interface KeptDraft {
  /** The state of the fight that it was made for. */
  basis: string;
  draft: Draft;
  /** Set to its round until it has been saved to the combatant. */
  unsaved?: number;
}

const entry = v.object({ basis: v.string(), draft: draftSchema, unsaved: v.optional(v.number()) });
const stored = v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.string(), entry])));

function keyOf(combat: Combat): string {
  return `${SYSTEM_ID}.drafts.${game.user.id}.${combat.id}`;
}

export function readKeptDrafts(combat: Combat): Map<Id, KeptDraft> {
  const read = v.safeParse(stored, sessionStorage.getItem(keyOf(combat)));
  return new Map(read.success ? read.output : []);
}

export function keepDrafts(combat: Combat, drafts: ReadonlyMap<Id, KeptDraft>): void {
  sessionStorage.setItem(keyOf(combat), JSON.stringify([...drafts]));
}

export function forgetDrafts(combat: Combat): void {
  sessionStorage.removeItem(keyOf(combat));
}
