import { isCondition } from "../characters/conditions.ts";
import type { Fighter } from "../model/fighter.ts";
import type { Id } from "../model/values.ts";
import type { Matchup } from "./matchups.ts";

/** Something about a fighter that a forecast cannot simulate. */
export interface Omission {
  kind: "out" | "seal" | "note" | "effect" | "secret" | "goodIdea" | "odds";
  fighter: Id;
  /** The seal or ability. */
  name?: string;
}

function omissionsOf(fighter: Fighter, matchups: readonly Matchup[]): Omit<Omission, "fighter">[] {
  const { id, out, seals = [], abilities = [], conditions = [], hidden, revealed } = fighter;
  if (out) return [{ kind: "out" }];
  const unbroken = seals.filter(({ tag, broken }) => !tag && !broken);
  const worded = abilities.filter(({ note, condition }) => note ?? condition === "doomed");
  const flags = [
    ["effect", conditions.some((held) => !isCondition(held.id))],
    ["secret", !!hidden || (!!revealed && !!(fighter.supernatural ?? fighter.wards))],
    ["goodIdea", matchups.some(({ target, barred }) => target === id && barred === "might")],
    ["odds", matchups.some(({ attacker, odds }) => attacker === id && !odds)],
  ] as const;
  return [
    ...unbroken.map(({ name, id: seal }) => ({ kind: "seal" as const, name: name ?? seal })),
    ...worded.map(({ name, id: ability }) => ({ kind: "note" as const, name: name ?? ability })),
    ...flags.filter(([, applies]) => applies).map(([kind]) => ({ kind })),
  ];
}

export function leftOut(fighters: readonly Fighter[], matchups: readonly Matchup[]): Omission[] {
  return fighters.flatMap((fighter) => omissionsOf(fighter, matchups).map((gap) => ({ ...gap, fighter: fighter.id })));
}
