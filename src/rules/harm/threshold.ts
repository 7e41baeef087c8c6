import type { ThresholdMode } from "../fighter.ts";
import type { Harm, Stores } from "./blow.ts";

/**
 * Turns damage into points of SHP. A `sure` hit, from a bane or magic weapon, counts as reaching THOLD; in `perRound`
 * mode that keeps the round's loss the same in whatever order its hits land.
 */
export function crossThreshold(
  damage: number,
  value: number,
  mode: ThresholdMode,
  sure: boolean,
  stores: Pick<Stores, "tallies">,
): NonNullable<Harm["threshold"]> {
  const minimum = sure && damage < value;
  const counted = minimum ? value : damage;
  if (mode !== "perRound") {
    const points = Math.min(Math.floor(counted / value), mode === "single" ? 1 : Infinity);
    return { value, points, wasted: counted - points * value, minimum };
  }
  let tally = stores.tallies.find(({ threshold }) => threshold === value);
  if (!tally) stores.tallies.push((tally = { threshold: value, damage: 0 }));
  const taken = Math.floor(tally.damage / value);
  tally.damage += counted;
  return { value, points: Math.floor(tally.damage / value) - taken, wasted: 0, tally: tally.damage, minimum };
}
