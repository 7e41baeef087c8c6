/** House rulings: what the words of an old-school special attack do in this game. */
import { DEFAULTS } from "../defaults.ts";
import type { Weapon } from "../model/weapon.ts";
import type { StoredAbility } from "./parts.ts";

type Effect = Partial<StoredAbility>;

/** The first that fits is used. */
const EFFECTS: [RegExp, Effect][] = [
  [
    /(?<!hit |per |until [\w ]{1,20}|vs\.? |versus |against )\b(?:die|dies|death(?!'s| roll))\b|\b(?:petrif\w*|stone|lethal|fatal|deadly|be (?:\w+ly )?(?:killed|slain))\b|^(?:[\w ]+(?:: | \())?save vs\.? death\)?$/i,
    { save: "stomach", kills: true },
  ],
  [/paraly|stun|sleep/i, { save: "stomach", condition: "stunned", rounds: 3 }],
  [/poison|venom/i, { save: "stomach", condition: "poisoned" }],
  [/disease|energy drain|(?<!per )level|strength(?! bonus)|\brot\b/i, { save: "stomach", condition: "weakened" }],
  [/fear|charm|flee/i, { save: "will", condition: "frightened", rounds: 3 }],
  [/blind/i, { save: "reflex", condition: "blinded", rounds: 3 }],
  [/constrict|hug|hold|grab|swallow|entangle|strangle/i, { save: "reflex", condition: "entangled", rounds: 1 }],
];

/** "Save vs. paralysis" names a column of the old games' tables, and need not be what happens. */
const SAVE_COLUMN = /\b(?:vs?\.?|versus|against) (?:death(?: ray)?|\w+)/gi;
/** "Non-lethal poison" does not kill. */
const DENIED = /\b(?:non[- ]|not |no |never )\w+/gi;
const SAVE = /\bsav(?:e|ing throw)\b(?! as| for (?:the|their|its)\b)/i;
const HALF = /\bhal[fv]|1\/2/i;
const SAVE_BONUS =
  /\bsav(?:e|ing throw)\b(?:(?!\bor\b)[^;)]){0,30}?(?<![\d-])([-+]\d)\b|(?<![\d-])([-+]\d) (?:(?:to|on) )?sav/i;

/** These are looked for only in the opening words: "poison (save or die; dwarves are immune)" is an attack. */
const OWN_DEFENCE =
  /immun|(?<!to )resist|unaffected|unharmed|vulnerab|(?:^|: )(?:it )?(?:gains? |gets? |has )?(?:an? )?(?:bonus|(?:\+\d|edge|advantage) (?:to|on) sav)|(?:^|: )(?:it )?(?:gains?|gets?|has) an? sav|(?:all|its|their) sav/i;
const WHEN_HARMED =
  /\b(?:when|if) (?:it is )?(?:hit|struck|harmed) (?:by|with) (?!its\b)[^;]*\bit\b|(?:^|: )(?:it )?(?:takes|suffers) [^;]* from\b/i;

/** Whether the words tell what the monster withstands or suffers, and not what it does to others. */
export function isDefence(words: string): boolean {
  const opening = words.trim().replace(/(?:\(|\bor\b).*/, "");
  return OWN_DEFENCE.test(opening.slice(0, 40)) || WHEN_HARMED.test(words);
}

export function allowsSave(words: string): boolean {
  return SAVE.test(words) && !/\bno sav/i.test(words);
}

export function printedEffect(words: string): Effect | undefined {
  const effectOf = (text: string): Effect | undefined => EFFECTS.find(([pattern]) => pattern.test(text))?.[1];
  const said = words.replace(DENIED, "");
  return effectOf(said.replace(SAVE_COLUMN, "")) ?? effectOf(said);
}

/** Words that limit a rider to some hits: "4d4 on a charge", "if both hit", "2d8 vs undead". */
const SOME_HITS =
  /\b(?:if|when|unless|charg\w*|two-handed|on (?:an? )?(?:nat\w* )?(?:roll|\d))|\dd\d\S* (?:vs|versus|against)\b/i;
const BY_CHANCE = /\bchance\b|%/i;

/** A special attack often opens with a harmless "if bitten", so only a chance limits it. */
export function isForSomeHits(words: string, isRider = true): boolean {
  const opening = words.replace(/\bsav.*/i, "");
  return BY_CHANCE.test(opening) || (isRider && SOME_HITS.test(opening));
}

/** It strikes an area. */
export function isBlast(words: string): boolean {
  return /\b(?:breath\w*|cone|cloud|blast)\b/i.test(words);
}

export function blast(formula: string): Partial<Weapon> {
  return { ranged: true, count: 2, rolled: { formula, cost: 2, reload: 2, hit: "save", save: "reflex" } };
}

/** It needs no blow to land. */
export function isPresence(words: string): boolean {
  return /\b(?:gaze|aura|stench|song|wail|howl|shriek|roar|sight)/i.test(words);
}

/** Whether a rider leaves no doubt: it names a known effect, with no dice or bare bonus, and follows every hit. */
export function isPlainRider(rider: string): boolean {
  return !!printedEffect(rider) && !/\dd\d|^\w+ \(?[-+]\d\)?$/i.test(rider) && !isForSomeHits(rider);
}

/** A rider that only halves its attack's own dice: "breath (4d6, save for half)". */
export function halvesAttack(rider: string): boolean {
  return /^sav/i.test(rider) && HALF.test(rider) && !/\dd\d/i.test(rider);
}

export function onlyTold(words: string): Effect {
  return { note: words.replace(/[{}]/g, "") };
}

/** `damage` is the first roll in the words. What fits no effect and has no dice is only told on the card. */
export function printedAbility(words: string, damage: string | undefined): Effect {
  const effect = printedEffect(words) ?? (damage ? {} : onlyTold(words));
  if (!allowsSave(words)) return { ...effect, ...(damage && { damage }), ...(SAVE.test(words) && { save: null }) };
  const [, after, before] = SAVE_BONUS.exec(words) ?? [];
  const bonus = Number(after ?? before ?? 0);
  const halves = HALF.test(words);
  // In "1d4, save or die" the dice land anyway; in "save or take 2d6" they do not.
  const avoids = !halves && (!/\dd\d.*\bsav.*\bor\b/i.test(words) || /negates|avoid/i.test(words));
  return {
    save: damage ? "reflex" : "will",
    ...effect,
    ...(damage && { damage, halves, avoids }),
    ...(bonus !== 0 && { saveTarget: DEFAULTS.checkTarget - bonus }),
  };
}
