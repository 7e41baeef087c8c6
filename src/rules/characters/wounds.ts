/** Lasting wounds, a house ruling. Each is a condition until it heals, and then a scar. */
import type { Fighter } from "../model/fighter.ts";
import { WOUND_IDS, type WoundId } from "./conditions.ts";

/** The nights' rests that heal a wound. */
export const WOUND_NIGHTS = 7;

/** This face of the Stomach save's d20 spares nobody. */
const FATAL_FACE = 1;

export function isWound(id: string): id is WoundId {
  return WOUND_IDS.some((wound) => wound === id);
}

/** The nights that a wound still needs, after this many. It needs one more until a rest has healed it. */
export function nightsLeft(rested: number): number {
  return Math.max(1, WOUND_NIGHTS - rested);
}

/** Why a character was not spared: the d20 showed 1, or it had a wound already. */
export const UNSPARED = ["fatalFace", "wounded"] as const;
export type Unspared = (typeof UNSPARED)[number];

/** The least Health at which a character lives. */
export function leastLivingHealth(grit: number): number {
  return 1 - grit;
}

export interface Wounding {
  /** Absent when it has every wound already. */
  wound: WoundId | undefined;
  health: number;
  unspared?: Unspared;
}

/**
 * What a failed Stomach save leaves a character with. The d20's `face` picks the wound, or the next that it lacks. If
 * it had none, its Health stops short of death.
 */
export function woundFor(
  { conditions = [], health = 0, grit = 0 }: Pick<Fighter, "conditions" | "health" | "grit">,
  face: number,
): Wounding {
  const first = (face - 1) % WOUND_IDS.length;
  const inTurn = [...WOUND_IDS.slice(first), ...WOUND_IDS.slice(0, first)];
  const lacking = inTurn.filter((wound) => !conditions.some(({ id }) => id === wound));
  const [wound] = lacking;
  if (lacking.length < WOUND_IDS.length) return { wound, health, unspared: "wounded" };
  if (face === FATAL_FACE) return { wound, health, unspared: "fatalFace" };
  return { wound, health: Math.max(health, leastLivingHealth(grit)) };
}
