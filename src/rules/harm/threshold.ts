import type { ThresholdMode } from "../model/fighter.ts";
import type { Harm } from "./blow.ts";

/**
 * Turns damage into points of SHP. `before` is the round's damage so far against this THOLD. A `sure` hit, from a bane
 * or magic weapon, counts as reaching THOLD; in `perRound` mode that keeps the round's loss the same in whatever order
 * its hits land.
 */
export function crossThreshold(
  damage: number,
  value: number,
  mode: ThresholdMode,
  sure: boolean,
  before: number,
): NonNullable<Harm["threshold"]> {
  const minimum = sure && damage < value;
  const counted = minimum ? value : damage;
  if (mode !== "perRound") {
    const points = Math.min(Math.floor(counted / value), mode === "single" ? 1 : Infinity);
    return { value, points, wasted: counted - points * value, minimum };
  }
  const tally = before + counted;
  return { value, points: Math.floor(tally / value) - Math.floor(before / value), wasted: 0, tally, minimum };
}
