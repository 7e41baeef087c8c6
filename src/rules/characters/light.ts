/** Torches and lanterns, which burn in world time. All of it is a house rule. Times are in seconds. */
import * as v from "valibot";

/** Radii in metres. */
export interface Glow {
  bright: number;
  dim: number;
}

export interface Light extends Glow {
  /** How long one of them, or one filling, burns. Null if it never burns down. */
  minutes: number | null;
}

/**
 * A lit flame keeps its end time after it has burnt out, so it burns again if the clock is set back. One that was put
 * out keeps what is left of it. Null is for ever.
 */
export const flameSchema = v.variant("lit", [
  v.object({ lit: v.literal(true), until: v.nullable(v.number()) }),
  v.object({ lit: v.literal(false), left: v.nullable(v.number()) }),
]);
export type Flame = v.InferOutput<typeof flameSchema>;

function fullTime({ minutes }: Light): number {
  return minutes === null ? Infinity : minutes * 60;
}

function finiteOrNull(seconds: number): number | null {
  return Number.isFinite(seconds) ? seconds : null;
}

/** 0 if it has burnt out or was never lit. */
export function timeLeft(flame: Flame | null, now: number): number {
  if (!flame) return 0;
  return Math.max(0, flame.lit ? (flame.until ?? Infinity) - now : (flame.left ?? Infinity));
}

export function isBurning(flame: Flame | null, now: number): boolean {
  return !!flame?.lit && timeLeft(flame, now) > 0;
}

/** Lights what is left of the last one, or else a fresh one. It never has more time than a fresh one. */
export function kindled(light: Light, flame: Flame | null, now: number): Flame {
  return { lit: true, until: finiteOrNull(now + Math.min(timeLeft(flame, now) || Infinity, fullTime(light))) };
}

export function doused(flame: Flame | null, now: number): Flame {
  return { lit: false, left: finiteOrNull(timeLeft(flame, now)) };
}

/** Whether it burns with more time than a fresh one has, as after the clock is set far back. */
export function isOverlong(light: Light, flame: Flame | null, now: number): boolean {
  return isBurning(flame, now) && timeLeft(flame, now) > fullTime(light);
}

/** Lights do not add up: the widest counts. */
export function widest(glows: readonly Glow[]): Glow {
  const most = (radius: keyof Glow): number => Math.max(0, ...glows.map((glow) => glow[radius]));
  return { bright: most("bright"), dim: most("dim") };
}
