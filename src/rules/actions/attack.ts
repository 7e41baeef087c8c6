import * as v from "valibot";
import { attackOf, linesDeclared, linesOf, linesUsed } from "../combat/lines.ts";
import { refusal } from "../refusals.ts";
import type { FighterState, Fight } from "../combat/state.ts";
import { countOf, mustHit, usesSpent } from "../combat/weapons.ts";
import { weakPoint } from "../harm/seals.ts";
import { dieSchema, idSchema, measure, optionalDice, type Id } from "../model/values.ts";
import type { Weapon } from "../model/weapon.ts";
import { checkTarget } from "./checks.ts";
import { diceIn, type Action, type DraftPart } from "./action.ts";

const attackSchema = v.object({
  target: v.string(),
  attack: v.array(dieSchema),
  damage: optionalDice,
  /** Metres. It makes the attack ranged. */
  range: v.optional(measure),
  /** The first wielded weapon that suits, by default. */
  weapon: v.optional(idSchema),
  /** A weak point of the target. */
  aim: v.optional(idSchema),
});

export interface Attack extends v.InferOutput<typeof attackSchema> {}

const lineChoiceSchema = v.partial(v.object({ target: v.string(), range: v.number(), aim: v.string() }));

export type LineChoice = v.InferOutput<typeof lineChoiceSchema>;

const fields = { attacks: v.optional(v.array(attackSchema)) };
const choices = {
  /** By attack line. A weapon that takes no Attack dice is used when its line has a target here. */
  lines: v.record(v.string(), lineChoiceSchema),
};

function checkAim(fight: Fight, by: Id, { target, aim }: Attack): void {
  const { stats } = checkTarget(fight, by, target);
  if (aim !== undefined && !weakPoint(stats, aim)) throw refusal("noWeakPoint", by);
}

function checkAttackDice({ id }: FighterState, { attack, damage, range }: Attack, weapon: Weapon): void {
  if (mustHit(weapon)) {
    if (!attack.length) throw refusal("needsAttackDie", id);
  } else if (attack.length) throw refusal("noAttackDice", id, { weapon: weapon.name ?? weapon.id });
  if (range === undefined && !weapon.rolled) {
    if (!damage?.length) throw refusal("needsDamageDie", id);
  } else if (damage?.length) throw refusal("noDamageDice", id);
}

/** A weapon after it has made this many attacks. */
function spent(weapon: Weapon, attacks: number): Weapon {
  if (!attacks) return weapon;
  const { uses, rolled } = weapon;
  return {
    ...weapon,
    ...(uses !== undefined && { uses: Math.max(0, uses - usesSpent(weapon, attacks)) }),
    ...(rolled?.reload ? { unloaded: rolled.reload } : {}),
  };
}

/** The attacks themselves are computed in `eachAttack`. */
export const attackAction: Action<typeof fields, typeof choices> = {
  fields,
  choices,
  slots(fighter, { wield }) {
    const slots = linesOf(fighter, wield).flatMap(({ key }) => [`attack ${key}`, `damage ${key}`]);
    return Object.fromEntries(slots.map((slot) => [slot, "many"]));
  },
  dice: ({ attacks }) => attacks?.flatMap(({ attack, damage = [] }) => [...attack, ...damage]),
  revisable: true,
  fixed: ({ attacks = [] }) => attacks.map(({ target, range, weapon, aim }) => [target, range, weapon, aim]),
  checkChoices(fight, { fighter, declaration: { attacks = [] } }) {
    for (const attack of attacks) checkAim(fight, fighter.id, attack);
  },
  checkDice({ fighter, declaration, arms }) {
    declaration.attacks?.forEach((attack, index) => {
      const weapon = arms[index];
      if (weapon) checkAttackDice(fighter, attack, weapon);
    });
  },
  effects: {
    resolved({ fighter: { stats }, arms }) {
      const used = arms.map(({ id }) => id);
      stats.weapons = stats.weapons?.map((weapon) => spent(weapon, countOf(used, weapon.id)));
    },
  },
  hide: ({ attacks }, sees) => ({
    attacks: attacks?.map((attack) => (sees(attack.target) ? attack : { ...attack, target: "" })),
  }),
  fromDraft({ fighter, draft, defaults }) {
    const earlier = fighter.turn.declaration;
    if (!earlier) {
      const attacks = linesUsed(fighter, draft).map((line) => attackOf(draft, line, defaults));
      return attacks.length ? { attacks } : {};
    }
    // A revision restates its attacks exactly as they were declared, and only their dice are new.
    const attacks = linesDeclared(fighter, earlier).map(({ key, attack }) => {
      return { ...attack, attack: diceIn(draft, `attack ${key}`), damage: diceIn(draft, `damage ${key}`) };
    });
    return { attacks };
  },
  toDraft(declaration, fighter) {
    const dice: DraftPart["dice"] = {};
    const lines: Record<string, LineChoice> = {};
    for (const { key, attack } of linesDeclared(fighter, declaration)) {
      lines[key] = { target: attack.target, range: attack.range, aim: attack.aim };
      dice[`attack ${key}`] = attack.attack;
      dice[`damage ${key}`] = attack.damage;
    }
    return { dice, choices: { lines } };
  },
};
