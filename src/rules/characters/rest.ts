import { refusal } from "../refusals.ts";

export const REST_KINDS = ["short", "night"] as const;
export type RestKind = (typeof REST_KINDS)[number];

export const REST_DIE = 6;

interface Pool {
  value: number;
  max: number;
}

export interface Resting {
  level: number;
  health: Pool;
  endurance: Pool;
  /** A fight has ended since the last rest. */
  shortRest: boolean;
  down?: boolean;
  dead?: boolean;
}

export interface Rested {
  health: number;
  endurance: number;
  cameRound: boolean;
}

/** A pool's value after regaining `amount`, capped at its maximum. A value already above the maximum is kept. */
export function regained({ value, max }: Pool, amount: number): number {
  return Math.max(value, Math.min(max, value + amount));
}

function comesRound({ down, health }: Resting): boolean {
  return down === true || health.value <= 0;
}

/** Throws a `RulesError` unless this rest is allowed. The fallen may always rest, to come round. */
export function checkRest(character: Resting, kind: RestKind): void {
  if (character.dead) throw refusal("restDead");
  if (kind === "short" && !character.shortRest && !comesRound(character)) throw refusal("restTaken");
}

/** The result of a rest, given the face of its d6. The fallen first come round with 1 Health. */
export function rest(character: Resting, kind: RestKind, face: number): Rested {
  checkRest(character, kind);
  const { endurance, level, shortRest } = character;
  const cameRound = comesRound(character);
  const health = { ...character.health, value: Math.max(1, character.health.value) };
  return kind === "short"
    ? { cameRound, health: health.value, endurance: regained(endurance, shortRest ? face : 0) }
    : { cameRound, health: regained(health, face + level), endurance: regained(endurance, Infinity) };
}
