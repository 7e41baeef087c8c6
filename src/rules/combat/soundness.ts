import * as v from "valibot";
import { fighterSchema, type Fighter } from "../model/fighter.ts";

export interface Soundness {
  /** Null when a required field is invalid. */
  fighter: Fighter | null;
  /** Each names a value that was dropped or rounded, and why. */
  faults: string[];
}

/** The fighter without the invalid part: one weapon, ward or ability, or one number. A fraction is rounded down. */
function without(fighter: Record<string, unknown>, [key, index]: unknown[]): Record<string, unknown> | null {
  const value = fighter[String(key)];
  if (value === undefined) return null;
  const isFraction = typeof value === "number" && Number.isFinite(value) && !Number.isInteger(value);
  const rest = Array.isArray(value) ? value.toSpliced(Number(index), 1) : undefined;
  return { ...fighter, [String(key)]: isFraction ? Math.floor(value) : rest };
}

/**
 * Drops a fighter's invalid values. A macro or an effect can give an actor a value that no sheet would accept, such as
 * a malformed formula. It must neither stop the round nor enter the record, which could then not be replayed.
 */
export function soundFighter(given: Fighter): Soundness {
  const faults: string[] = [];
  for (let fighter: Record<string, unknown> | null = { ...given }; fighter;) {
    const result = v.safeParse(fighterSchema, fighter, { abortEarly: true });
    if (result.success) return { fighter: faults.length ? result.output : given, faults };
    const [{ path = [], message }] = result.issues;
    const named = path.map(({ key, value }) => (v.is(v.object({ name: v.string() }), value) ? value.name : key));
    faults.push(`${named.join(" › ")} ${message}`.trim());
    fighter = without(
      fighter,
      path.map(({ key }) => key),
    );
  }
  return { fighter: null, faults };
}
