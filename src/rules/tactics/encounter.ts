import { checkFighters, checkGround } from "../combat/record-check.ts";
import { DEFAULTS, LIMITS } from "../defaults.ts";
import { entry } from "../objects.ts";
import type { Fighter } from "../model/fighter.ts";
import type { Feature } from "../model/ground.ts";
import type { Options } from "../model/options.ts";
import { refusal } from "../refusals.ts";
import { checkCeilings } from "./ceilings.ts";
import { TACTICS } from "./temper.ts";

export interface Encounter {
  fighters: Fighter[];
  options?: Options;
  /** Metres between the sides at the start. */
  distance?: number;
  /** Props and hazards, each near everybody. */
  ground?: Feature[];
}

export interface PlayOptions {
  /** 0 by default. */
  seed?: number;
  /** Each side's tactic. A side that has none plays each fighter by its `temperament`, or else as `cunning`. */
  tactics?: Record<string, string>;
}

/** Throws a `RulesError` for an encounter that cannot be played. */
export function checkEncounter(encounter: Encounter, { seed = 0, tactics = {} }: PlayOptions): void {
  const { fighters, options, distance = 0, ground = [] } = encounter ?? {};
  if (fighters?.length > LIMITS.fighters) throw refusal("tooManyFighters", null, { most: LIMITS.fighters });
  checkFighters(fighters, options);
  checkGround(ground);
  checkCeilings(fighters, options);
  if (!Number.isFinite(distance) || distance < 0) throw refusal("distance", null, { distance });
  if (!Number.isSafeInteger(seed)) throw refusal("seed", null, { seed });
  const tactic = Object.values(tactics).find((name) => name !== undefined && !TACTICS.includes(name));
  if (tactic !== undefined) {
    const known = TACTICS.join(", ");
    throw refusal("noSuchTactic", null, { tactic, known });
  }
}

/** A copy of the encounter with each fighter's `temperament` set to the tactic that plays it. */
export function castEncounter({ fighters, options, distance, ground }: Encounter, { tactics }: PlayOptions): Encounter {
  const cast = fighters.map((fighter) => ({
    ...fighter,
    temperament: entry(tactics, fighter.side) ?? fighter.temperament ?? DEFAULTS.temperament,
  }));
  return { fighters: cast, options, distance, ground };
}
