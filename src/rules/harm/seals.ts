import { DEFAULTS } from "../defaults.ts";
import type { Fighter } from "../model/fighter.ts";
import type { Seal } from "../model/seal.ts";
import type { Id } from "../model/values.ts";
import type { Ward } from "../model/ward.ts";

export type WeakPoint = Extract<Ward, { type: "weakPoint" }>;

const NO_WARDS: readonly Ward[] = [];

/** The wards that no broken seal has lifted. */
export function activeWards({ wards, seals }: Pick<Fighter, "wards" | "seals">): readonly Ward[] {
  if (!wards) return NO_WARDS;
  return seals ? wards.filter(({ id }) => !seals.some((seal) => seal.broken && seal.lifts === id)) : wards;
}

export function weakPoints(fighter: Pick<Fighter, "wards" | "seals">): WeakPoint[] {
  return activeWards(fighter).filter((ward) => ward.type === "weakPoint");
}

export function weakPoint(fighter: Fighter, id: Id | undefined): WeakPoint | undefined {
  return id === undefined ? undefined : weakPoints(fighter).find((ward) => ward.id === id);
}

export function aimPenalty(point: WeakPoint | undefined): number {
  return point ? (point.penalty ?? DEFAULTS.weakPointPenalty) : 0;
}

/** The THOLD that a blow meets, after broken seals and any weak point. It is at least 1. */
export function currentThreshold(
  { supernatural, seals }: Pick<Fighter, "supernatural" | "seals">,
  point?: WeakPoint,
): number {
  let threshold = supernatural?.threshold ?? 1;
  if (seals) for (const seal of seals) if (seal.broken) threshold -= seal.lowers ?? 0;
  if (point) threshold = Math.min(threshold, point.threshold ?? Math.floor(threshold / 2));
  return Math.max(1, threshold);
}

/** The seals that can be broken now. `cracked` ones count as broken. */
export function openSeals(
  { seals = [], sealsInOrder }: Pick<Fighter, "seals" | "sealsInOrder">,
  cracked: readonly Id[] = [],
): Seal[] {
  const whole = seals.filter(({ id, broken }) => !broken && !cracked.includes(id));
  return sealsInOrder ? whole.slice(0, 1) : whole;
}

/** The Health that SHP becomes when a seal leaves a creature mortal. */
export function unsealedHealth(shp: number, firstThreshold: number): number {
  return shp * firstThreshold;
}

/** House ruling: when such a seal is restored, Health turns back into SHP at the same rate, rounded up. */
export function resealedShp(health: number, firstThreshold: number): number {
  return Math.ceil(health / firstThreshold);
}

/** Breaks a seal, changing the fighter in place. */
export function breakSeal(
  fighter: Pick<Fighter, "seals" | "supernatural" | "health" | "most">,
  { id, mortal }: Seal,
): void {
  fighter.seals = fighter.seals?.map((seal) => (seal.id === id ? { ...seal, broken: true } : seal));
  if (!mortal || !fighter.supernatural) return;
  const { shp, threshold } = fighter.supernatural;
  fighter.health = unsealedHealth(shp, threshold);
  fighter.most = unsealedHealth(fighter.most ?? shp, threshold);
  fighter.supernatural = undefined;
}
