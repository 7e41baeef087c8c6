import * as v from "valibot";
import { RulesError } from "../errors.ts";
import { DELAY_ACTIONS, type Fighter, type Options } from "../fighter.ts";
import { fighterFields, fighterSchema, flag, id, measure, optionsSchema, whole, words } from "./fighter-schema.ts";
import type { Declaration, Die } from "./record.ts";

const die: v.GenericSchema<Die> = v.picklist(
  [2, 3, 4, 5, 6, "static"],
  ({ received }) => `must be a kept face, 2 to 6, or "static", not ${received}`,
);
const dice = v.optional(v.array(die));
const d6s = v.array(whole(1, 6));
const d20 = whole(1, 20);
const pool = v.object({ faces: d6s, rage: v.optional(d6s) });

const attack = v.object({
  target: v.string(),
  attack: v.array(die),
  damage: dice,
  range: v.optional(measure),
  weapon: v.optional(id),
  aim: v.optional(id),
});

export const declaration = v.object({
  by: id,
  attacks: v.optional(v.array(attack)),
  defend: dice,
  cover: v.optional(die),
  soak: dice,
  delay: v.optional(v.object({ action: v.picklist(DELAY_ACTIONS), dice: v.array(die) })),
  release: flag,
  move: dice,
  do: dice,
  coop: v.optional(v.object({ to: v.string(), die })),
  regain: v.optional(die),
  wield: words,
  reload: words,
});

const when = v.object({ at: v.picklist(["roll", "resolve", "end"]), after: v.optional(whole(0)) });
const about = { fighter: id };
export const event = v.variant("type", [
  v.object({
    ...about,
    type: v.literal("patch"),
    set: v.optional(v.partial(fighterFields)),
    unset: words,
    refused: v.optional(id),
  }),
  v.object({ ...about, type: v.literal("damage"), amount: whole(0), tags: words, id: v.optional(id) }),
  v.object({ type: v.literal("join"), fighter: fighterSchema }),
  v.object({ ...about, type: v.literal("leave") }),
  v.object({
    ...about,
    type: v.literal("override"),
    roll: v.optional(pool),
    attack: v.optional(v.object({ index: whole(0), hit: flag, damage: v.optional(whole(0)), goodIdea: flag })),
    result: v.optional(v.object({ purpose: id, passes: v.boolean() })),
    seal: v.optional(id),
  }),
]);

export const round = v.object({
  rolls: v.record(id, pool),
  tieBreaks: v.optional(v.record(id, v.array(d20))),
  declarations: v.array(declaration),
  events: v.optional(v.array(v.intersect([when, event]))),
  saves: v.optional(v.record(id, d20)),
  dice: v.optional(v.record(id, v.record(id, v.array(whole(1))))),
});

const cast = { fighters: v.array(fighterSchema), options: v.optional(optionsSchema) };

export const record = v.object({
  format: v.literal(1, ({ received }) => `must be 1, the only format that this version reads, not ${received}`),
  ...cast,
  firstRound: v.optional(whole(1)),
  rounds: v.array(round),
  closing: v.optional(v.array(event)),
  rageRolls: v.optional(v.record(id, d6s)),
});

const KEYED_BY_FIGHTER = ["rolls", "tieBreaks", "saves", "dice", "rageRolls"];
const hasOwner = v.union([v.object({ by: id }), v.object({ id, side: v.unknown() }), v.object({ fighter: id })]);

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
  const firstRound = v.is(v.object({ firstRound: whole(1) }), input) ? input.firstRound : 1;
  throw new RulesError(describe(result.issues[0], firstRound));
}

/** Throws a `RulesError` at the first impossible value. Whether the moves are legal is for the replay to find. */
export function checkRecord(input: unknown): void {
  check(record, input);
}

export function checkFighters(fighters: readonly Fighter[], options?: Options): void {
  check(v.object(cast), { fighters, options });
}

/** A declaration from a source that cannot be trusted, with nothing else left on it. */
export function readDeclaration(input: unknown): Declaration {
  return check(declaration, input);
}
