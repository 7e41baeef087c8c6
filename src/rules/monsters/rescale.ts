/** Converts a monster's numbers from one rule set to the other. */
import { omit } from "es-toolkit";
import { get, set } from "es-toolkit/compat";
import * as v from "valibot";
import type { RulesetId } from "../rulesets.ts";
import { WORLD_DEFAULTS, type Monster, type WorldDefaults } from "./monster.ts";
import { firstThreshold, healthOf, modeOf } from "./numbers.ts";
import { averageShp, thresholdIn } from "./ranks.ts";

const valueSchema = v.nullable(v.union([v.number(), v.string()]));
const pairSchema = v.object({ classic: valueSchema, standard: valueSchema });
const pairsSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), pairSchema)), {});

type Value = v.InferOutput<typeof valueSchema>;

/** By a field's path, its value in each rule set: as the bestiary was tuned, or as it was at the last conversion. */
export type Pairs = Record<string, v.InferOutput<typeof pairSchema>>;

function pairsOf({ paired }: Monster): Pairs {
  return v.parse(pairsSchema, paired);
}

/** Its `paired`, less these fields. */
export function pairedWithout(monster: Monster, paths: string[]): string {
  const pairs = omit(pairsOf(monster), paths);
  return Object.keys(pairs).length > 0 ? JSON.stringify(pairs) : "";
}

function valueAt(monster: Monster, path: string): Value | undefined {
  const found = v.safeParse(valueSchema, get(monster, path));
  return found.success ? found.output : undefined;
}

/** The `paired` of a monster that was made once for each rule set. */
export function pairedFrom(versions: Record<RulesetId, Monster>, paths: string[]): string {
  const pairAt = (path: string): Pairs[string] => ({
    classic: valueAt(versions.classic, path) ?? null,
    standard: valueAt(versions.standard, path) ?? null,
  });
  return JSON.stringify(Object.fromEntries(paths.map((path) => [path, pairAt(path)])));
}

/** What the scale makes of each field that it bears on. */
function scaledFields(monster: Monster, to: RulesetId, world: WorldDefaults): Record<string, Value> {
  const threshold = (value: number): number =>
    value && Math.max(1, Math.round((value * thresholdIn(to, 1)) / thresholdIn(monster.ruleset, 1)));
  const max = averageShp(monster.shd, { ruleset: to, mode: modeOf(monster, world) });
  const fields: Record<string, Value> = { thold: threshold(monster.thold), "shp.max": max, threat: "" };
  for (const [id, { lowers }] of Object.entries(monster.seals)) fields[`seals.${id}.lowers`] = threshold(lowers);
  for (const [id, ward] of Object.entries(monster.wards))
    fields[`wards.${id}.threshold`] = ward.threshold && threshold(ward.threshold);
  // These count SHP, so they keep their share of it.
  const share = monster.supernatural ? max / monster.shp.max : 1;
  for (const [id, { moreThan, heals, target }] of Object.entries(monster.abilities)) {
    fields[`abilities.${id}.moreThan`] = Math.floor(moreThan * share);
    if (target === "self") fields[`abilities.${id}.heals`] = Math.ceil(heals * share);
  }
  return fields;
}

const SHP_LEFT = "shp.value";
const HEALTH_LEFT = "health.value";

/** The same share of a new maximum. What was above 0 stays so. */
function sameShare(value: number, max: number, newMax: number): number {
  return Math.ceil((value * newMax) / max);
}

/** What is left of a pool in the other rule set. Rounding loses part of a wound, so its pair is used while that fits. */
function leftIn(value: number, max: number, newMax: number, paired: Value | undefined): number {
  const fits = typeof paired === "number" && sameShare(paired, newMax, max) === value;
  return fits ? paired : sameShare(value, max, newMax);
}

/**
 * The monster with its numbers for a rule set. A field that has not been edited since it was paired takes its pair, so
 * converting there and back loses nothing; any other follows the scale. What is left of SHP or Health keeps
 * its share, and is paired only where rounding would not bring it back.
 */
export function rescaled(monster: Monster, to: RulesetId, world: WorldDefaults = WORLD_DEFAULTS): Monster {
  const from = monster.ruleset;
  if (from === to) return monster;
  const result = structuredClone(monster);
  const unedited = Object.entries(pairsOf(monster)).filter(([path, pair]) => valueAt(monster, path) === pair[from]);
  const known = Object.fromEntries(unedited.map(([path, pair]) => [path, pair[to]]));
  const pairs: Pairs = {};
  const convert = (path: string, value: Value): void => {
    set(result, path, value);
    const old = valueAt(monster, path) ?? null;
    pairs[path] = to === "standard" ? { classic: old, standard: value } : { classic: value, standard: old };
  };
  const convertLeft = (path: string, value: number, max: number, newMax: number): void => {
    const left = leftIn(value, max, newMax, known[path]);
    if (sameShare(left, newMax, max) === value) set(result, path, left);
    else convert(path, left);
  };
  const fields = { ...scaledFields(monster, to, world), ...omit(known, [SHP_LEFT, HEALTH_LEFT]) };
  for (const [path, value] of Object.entries(fields)) convert(path, value);
  result.ruleset = to;
  convertLeft(SHP_LEFT, monster.shp.value, monster.shp.max, result.shp.max);
  if (monster.health.value !== null)
    convertLeft(HEALTH_LEFT, monster.health.value, healthOf(monster, world).max, healthOf(result, world).max);
  result.paired = JSON.stringify(pairs);
  return result;
}

/** Whether a field's value in each rule set is on record, and so does not follow an edit of the other. */
export function isPaired(monster: Monster, path: string): boolean {
  return path in pairsOf(monster);
}

/** The SHP and THOLD that a monster with standard numbers had on the sources' scale, or else would have. */
export function printedNumbers(
  monster: Monster,
  world: WorldDefaults = WORLD_DEFAULTS,
): { shp: number; thold: number } {
  const classic = rescaled(monster, "classic", world);
  const pairs = pairsOf(monster);
  for (const path of ["shp.max", "thold"]) if (pairs[path]) set(classic, path, pairs[path].classic);
  return { shp: classic.shp.max, thold: firstThreshold(classic, world) };
}

/** The monster once it is in a world. It follows the world only as it arrives, and is the GM's from then on. */
export function arrived(monster: Monster, world: WorldDefaults): Monster {
  return monster.followsWorld ? { ...rescaled(monster, world.ruleset, world), followsWorld: false } : monster;
}
