/** A tab's own copy of its drafts, written at each change, since a reload does not wait for the server. */
import * as v from "valibot";
import { SYSTEM_ID } from "../../constants.ts";
import { draftSchema, type Draft } from "../../rules/actions/index.ts";
import type { Id } from "../../rules/model/values.ts";

export interface KeptDraft {
  /** The state of the fight that it was made for. */
  basis: string;
  draft: Draft;
  /** The round under which it has yet to be written to its combatant. */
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
