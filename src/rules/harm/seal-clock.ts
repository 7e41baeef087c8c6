/** Seals with a clock: a set that mends unless all of it is broken in time. */
import type { Fighter } from "../model/fighter.ts";

/** A house ruling: the sources give a round no length. */
export const ROUND_SECONDS = 10;

export const CLOCK_UNITS = ["rounds", "hours"] as const;
export type ClockUnit = (typeof CLOCK_UNITS)[number];
export const ROUNDS_IN: Record<ClockUnit, number> = { rounds: 1, hours: 3600 / ROUND_SECONDS };

/** The rounds that end between two world times, in seconds. Steps shorter than a round add up. */
export function roundsBetween(from: number, to: number): number {
  return Math.floor(to / ROUND_SECONDS) - Math.floor(from / ROUND_SECONDS);
}

type Clocked = Pick<Fighter, "seals" | "sealClock" | "supernatural">;

/** The rounds that are left to break the rest of the set. Null unless the set is part broken and the creature has SHP. */
export function roundsToMend({ seals = [], sealClock, supernatural }: Clocked): number | null {
  const set = seals.filter(({ timed }) => timed);
  const isPartBroken = set.some(({ broken }) => broken) && set.some(({ broken }) => !broken);
  return sealClock && supernatural && isPartBroken ? Math.max(1, sealClock.rounds - sealClock.elapsed) : null;
}

/** Lets rounds pass, changing the fighter in place. True if its seals have mended. */
export function runSealClock(fighter: Clocked, rounds: number): boolean {
  const { sealClock, seals } = fighter;
  if (!sealClock) return false;
  const left = roundsToMend(fighter);
  const mends = left !== null && rounds >= left;
  fighter.sealClock = { ...sealClock, elapsed: left === null || mends ? 0 : sealClock.elapsed + rounds };
  if (mends) fighter.seals = seals?.map((seal) => (seal.timed ? { ...seal, broken: undefined } : seal));
  return mends;
}
