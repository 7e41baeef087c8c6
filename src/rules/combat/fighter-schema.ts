import * as v from "valibot";
import { CONDITION_IDS } from "../characters/conditions.ts";
import { LIMITS } from "../defaults.ts";
import { parseFormula } from "../dice/formula.ts";
import * as F from "../fighter.ts";
import { tryRule } from "./refusals.ts";

export function whole(least = -Infinity, most = Infinity): v.GenericSchema<number> {
  const range = least === -Infinity ? "" : most === Infinity ? ` of ${least} or more` : ` from ${least} to ${most}`;
  return v.custom<number>(
    (input) => typeof input === "number" && Number.isSafeInteger(input) && input >= least && input <= most,
    ({ received }) => `must be a whole number${range}, not ${received}`,
  );
}

export const measure = v.custom<number>(
  (input) => typeof input === "number" && Number.isFinite(input) && input >= 0,
  ({ received }) => `must be a number of 0 or more, not ${received}`,
);
export const id = v.pipe(v.string(), v.nonEmpty("must not be empty"));
export const flag = v.optional(v.boolean());
export const words = v.optional(v.array(v.string()));

export const text = v.optional(v.string());
const count = v.optional(whole(0));
const bonus = v.optional(whole());
const save = v.optional(v.picklist(F.SAVE_KINDS));
const named = { id, name: text };

const formula = v.pipe(
  v.string(),
  v.rawCheck(({ dataset, addIssue }) => {
    const parsed = tryRule(() => dataset.typed && parseFormula(dataset.value));
    if (!parsed.ok) addIssue({ message: `is no formula: ${parsed.refusal.message.replace(/\.$/, "")}` });
  }),
);

export const weapon = v.object({
  ...named,
  ranged: flag,
  count: v.optional(whole(1)),
  attackBonus: bonus,
  damageBonus: bonus,
  tags: words,
  bane: words,
  armorCap: count,
  sneak: v.optional(whole(1)),
  rolled: v.optional(v.object({ formula, cost: whole(0), reload: count, hit: v.picklist(F.ROLLED_HITS), save })),
  uses: count,
  unloaded: count,
  stowed: flag,
  twoHanded: flag,
});

const ward = v.variant("type", [
  v.object({ ...named, type: v.literal("immunity"), tags: v.array(v.string()), bypass: words }),
  v.object({ ...named, type: v.literal("reduction"), amount: whole(0) }),
  v.object({ ...named, type: v.literal("absorption"), amount: whole(0), per: v.picklist(F.ABSORPTION_PERIODS) }),
  v.object({ ...named, type: v.literal("weakPoint"), penalty: count, threshold: v.optional(whole(1)) }),
]);

const seal = v.object({ ...named, tag: text, lowers: count, lifts: text, mortal: flag, broken: flag });

export const ability = v.object({
  ...named,
  trigger: v.picklist(F.TRIGGERS),
  weapon: text,
  seal: text,
  moreThan: count,
  target: v.picklist(F.ABILITY_TARGETS),
  damage: v.optional(formula),
  tags: words,
  save,
  saveTarget: bonus,
  halves: flag,
  kills: flag,
  condition: v.optional(v.picklist(CONDITION_IDS)),
  rounds: v.optional(whole(1)),
  heals: count,
  note: text,
  forcesMorale: flag,
  instead: v.optional(v.picklist(["stays", "dies"])),
});

const carried = v.object({
  delayed: v.optional(v.object({ action: v.picklist(F.DELAY_ACTIONS), dice: v.array(whole(2, 6)) })),
  absorbed: v.optional(v.array(v.object({ ward: id, amount: whole(0) }))),
  victim: text,
  moraleChecks: count,
});

export const fighterFields = v.object({
  ...named,
  side: v.string(),
  combatDice: whole(0, LIMITS.poolDice),
  baseAttack: whole(),
  baseDefense: whole(),
  armor: count,
  shield: v.optional(v.object({ id, armor: whole(0) })),
  reduction: count,
  damageBonus: bonus,
  attacks: count,
  staticDie: v.optional(whole(1, 6)),
  health: bonus,
  most: bonus,
  stomach: bonus,
  reflex: bonus,
  will: bonus,
  endurance: count,
  rageDebt: count,
  supernatural: v.optional(
    v.object({
      shp: whole(0),
      threshold: whole(1),
      mode: v.optional(v.picklist(F.THRESHOLD_MODES)),
      superDie: v.optional(whole(1)),
    }),
  ),
  grit: bonus,
  hitDice: v.optional(measure),
  morale: bonus,
  might: bonus,
  move: v.optional(measure),
  kinds: words,
  weapons: v.optional(v.array(weapon)),
  wards: v.optional(v.array(ward)),
  seals: v.optional(v.array(seal)),
  sealsInOrder: flag,
  abilities: v.optional(v.array(ability)),
  conditions: v.optional(v.array(v.object({ id, rounds: count }))),
  out: v.optional(v.picklist(F.FATES)),
  temperament: text,
  hidden: flag,
  revealed: words,
  carried: v.optional(carried),
});

export const fighterSchema = v.pipe(
  fighterFields,
  v.check(
    ({ supernatural, health, stomach }) => !!supernatural || (health !== undefined && stomach !== undefined),
    "is mortal, so it needs both health and stomach",
  ),
);

export const optionsSchema = v.object({
  setCap: v.optional(whole(1)),
  stomachTarget: bonus,
  checkTarget: bonus,
  rageDice: count,
  hitDiceVariant: flag,
  mightGap: count,
  moraleBySight: flag,
  fallAtOnce: flag,
});
