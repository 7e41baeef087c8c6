/** What a table stores of a round besides its record, checked whole where it is read. */
import * as v from "valibot";
import { CONDITION_IDS } from "../characters/conditions.ts";
import { FATES, SAVE_KINDS } from "../fighter.ts";
import { HARM_STEPS } from "../harm/blow.ts";
import { ability, fighterSchema, flag, id, optionsSchema, text, weapon, whole, words } from "./fighter-schema.ts";
import type { Ledger } from "./ledger.ts";
import { round } from "./record-check.ts";
import type { Summary } from "./summary.ts";

export const ledgerSchema: v.GenericSchema<Ledger> = v.object({
  number: whole(1),
  options: optionsSchema,
  fighters: v.array(fighterSchema),
  round,
  stage: v.picklist(["roll", "declare", "resolved"]),
});

const number = v.number();
const numbers = v.array(number);

const harm = v.object({
  amount: number,
  steps: v.array(v.object({ step: v.picklist(HARM_STEPS), amount: number, ward: text })),
  damage: number,
  lost: number,
  threshold: v.optional(
    v.object({
      value: number,
      points: number,
      wasted: number,
      tally: v.optional(number),
      minimum: flag,
      superDice: v.optional(numbers),
    }),
  ),
  slain: flag,
});

const attack = v.object({
  by: id,
  target: id,
  index: number,
  weapon,
  strike: v.object({
    base: number,
    dice: number,
    modifier: number,
    total: number,
    defense: number,
    hit: v.boolean(),
    force: number,
  }),
  ruled: v.boolean(),
  harm: v.nullable(harm),
});

const ask = v.object({
  kind: v.picklist(["stomach", "save", "damage", "morale"]),
  fighter: id,
  purpose: id,
  sides: numbers,
  bonus: number,
  target: number,
  save: v.optional(v.picklist(SAVE_KINDS)),
  name: text,
  activation: v.optional(v.object({ owner: id, target: id, ability, attack: v.optional(number), purpose: id })),
  faces: v.optional(numbers),
  passes: flag,
});

const sourced = { fighter: id, by: text, name: text };
const happening = v.variant("kind", [
  v.object({ kind: v.literal("roll"), fighter: id, ask }),
  v.object({ kind: v.literal("harm"), ...sourced, harm, event: text, tags: words, early: flag }),
  v.object({
    kind: v.literal("effect"),
    ...sourced,
    condition: v.optional(v.picklist(CONDITION_IDS)),
    healed: v.optional(number),
    note: text,
  }),
  v.object({ kind: v.literal("seal"), fighter: id, seal: id, name: text, mortal: flag }),
  v.object({ kind: v.literal("out"), fighter: id, fate: v.picklist(FATES) }),
]);

const castMember = v.object({
  id,
  name: text,
  side: v.string(),
  hidden: flag,
  revealed: words,
  wardNames: v.optional(v.record(id, v.string())),
});

export const summarySchema: v.GenericSchema<unknown, Summary> = v.object({
  cast: v.array(castMember),
  attacks: v.array(attack),
  happenings: v.array(happening),
  asks: v.array(ask),
});
