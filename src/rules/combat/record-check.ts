import * as v from "valibot";
import { declarationSchema, type Declaration } from "../actions/index.ts";
import { RulesError } from "../errors.ts";
import type { Fighter } from "../model/fighter.ts";
import { featureSchema, type Feature } from "../model/ground.ts";
import type { Options } from "../model/options.ts";
import { recordSchema } from "../model/record.ts";
import { idSchema, integer } from "../model/values.ts";

const KEYED_BY_FIGHTER = ["rolls", "tieBreaks", "saves", "dice", "rageRolls"];
const hasOwner = v.union([
  v.object({ by: idSchema }),
  v.object({ id: idSchema, side: v.unknown() }),
  v.object({ fighter: idSchema }),
]);

/** "Round 3, ragnar: rounds.2.rolls.ragnar.faces.0 must be…" */
function describe(issue: v.BaseIssue<unknown>, firstRound: number): string {
  const path = issue.path ?? [];
  const places: string[] = [];
  for (const [index, { key, value }] of path.entries()) {
    const parent = String(path[index - 1]?.key);
    if (parent === "rounds") places.push(`Round ${Number(key) + firstRound}`);
    else if (typeof key === "string" && KEYED_BY_FIGHTER.includes(parent)) places.push(key);
    else if (v.is(hasOwner, value)) places.push("by" in value ? value.by : "id" in value ? value.id : value.fighter);
  }
  const field = path.map(({ key }) => String(key)).join(".") || "it";
  return `${places.join(", ") || "The record"}: ${field} ${issue.message}.`;
}

function check<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, {
    abortEarly: true,
    message: ({ expected, received }) =>
      received === "undefined" ? "is missing" : `must be ${expected}, not ${received}`,
  });
  if (result.success) return result.output;
  const firstRound = v.is(v.object({ firstRound: integer(1) }), input) ? input.firstRound : 1;
  throw new RulesError(describe(result.issues[0], firstRound));
}

/** Throws a `RulesError` at the first impossible value. Only the replay checks that the moves are legal. */
export function checkRecord(input: unknown): void {
  check(recordSchema, input);
}

export function checkFighters(fighters: readonly Fighter[], options?: Options): void {
  check(v.pick(recordSchema, ["fighters", "options"]), { fighters, options });
}

export function checkGround(ground: readonly Feature[]): void {
  check(v.object({ ground: v.array(featureSchema) }), { ground });
}

/** Validates an untrusted declaration, and strips unknown keys. */
export function readDeclaration(input: unknown): Declaration {
  return check(declarationSchema, input);
}
