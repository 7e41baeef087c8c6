import { formulaMean, parseFormula } from "../dice/formula.ts";
import { saveLevel } from "./ranks.ts";

/** How a game prints AC. `ose` is the bracketed ascending value of OSE and of Swords & Wizardry. */
export const AC_SCALES = ["lotfp", "basicFantasy", "ose", "descending"] as const;
export type AcScale = (typeof AC_SCALES)[number];

/** An old-school stat block as printed. Its numbers are converted; `text`, `move` and `saves` are only stored. */
export interface Printed {
  text: string;
  armorClass: number;
  scale: AcScale;
  /** ½ is 0.5. */
  hitDice: number;
  hitDiceBonus: number;
  hp: number | null;
  /** The damage formula of its best attack; blank when it has none. */
  bestAttack: string;
  move: string;
  saves: string;
}

export interface Converted {
  combatDice: number;
  baseAttack: number;
  baseDefense: number;
  save: number;
}

const ASCENDING_OFFSETS = { lotfp: 0, basicFantasy: 1, ose: 2 } as const;
const MOST = { combatDice: 6, baseAttack: 16, mortalDefense: 22 } as const;
const HEAVY_BLOW = 10;
const PLAIN_BLOW = 3.5;

/** AC on the scale where unarmoured is 12. */
export function standardAc(armorClass: number, scale: AcScale): number {
  return scale === "descending" ? 21 - armorClass : armorClass + ASCENDING_OFFSETS[scale];
}

/** HD below 1 counts as 0. */
export function wholeHitDice(hitDice: number): number {
  return Math.max(0, Math.floor(hitDice));
}

function meanDamage(formula: string): number {
  return formula.trim() ? formulaMean(parseFormula(formula)) : 0;
}

/** The formula with the highest average; blank for an empty list. */
export function bestAttack(formulas: readonly string[]): string {
  return formulas.reduce((best, formula) => (!best || meanDamage(formula) > meanDamage(best) ? formula : best), "");
}

/** Half of what the printed damage averages above 3.5, rounded down. */
export function weaponBonus(formula: string): number {
  return Math.max(0, Math.floor((meanDamage(formula) - PLAIN_BLOW) / 2));
}

function combatDice(hitDice: number, best: string): number {
  return Math.min(2 + Math.floor(hitDice / 3) + (meanDamage(best) >= HEAVY_BLOW ? 1 : 0), MOST.combatDice);
}

function byLevel(level: number): Pick<Converted, "baseAttack" | "save"> {
  return { baseAttack: Math.min(6 + level, MOST.baseAttack), save: 9 + level };
}

export function mortalNumbers(printed: Printed): Converted {
  const hitDice = wholeHitDice(printed.hitDice);
  const defense = standardAc(printed.armorClass, printed.scale) - 3 + 2 * Math.min(hitDice, 3);
  return {
    combatDice: combatDice(hitDice, printed.bestAttack),
    baseDefense: Math.min(defense, MOST.mortalDefense),
    ...byLevel(hitDice),
  };
}

export function supernaturalNumbers(printed: Printed, shd: number): Converted {
  return {
    combatDice: combatDice(shd, printed.bestAttack),
    baseDefense: standardAc(printed.armorClass, printed.scale),
    ...byLevel(saveLevel(shd)),
  };
}

export function mortalHealth({ hp, hitDice, hitDiceBonus }: Printed): number {
  return (hp ?? Math.max(1, Math.floor(4.5 * wholeHitDice(hitDice)) + hitDiceBonus)) + 10;
}
