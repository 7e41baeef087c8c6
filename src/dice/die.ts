import { t } from "../compat/i18n.ts";
import { LIMITS } from "../rules/defaults.ts";
import { addsDie, isDropped, POOL_SIDES, startingDice } from "../rules/dice/pool.ts";

/** No core modifier starts with a p, so "3d6pool" cannot be parsed as a series of core modifiers. */
export const POOL_MODIFIER = "pool";

/** The flavour that marks a Rage die: "1d6pool[rage]". */
export const RAGE_FLAVOR = "rage";

/** Foundry's own limit on results for one term. Only rigged dice that always roll 6 can reach it. */
const MOST_RESULTS = 999;

export function refuseOversizedPool(dice: number): void {
  if (dice > LIMITS.poolDice) throw new Error(t("IRON.Dice.TooMany", { most: LIMITS.poolDice, dice }));
}

/** The class of every numbered die; it acts as a plain die without the pool modifier. Saved rolls store its name. */
export class CombatDie extends foundry.dice.terms.Die {
  static override MODIFIERS = { ...foundry.dice.terms.Die.MODIFIERS, [POOL_MODIFIER]: "combatPool" };

  get isPool(): boolean {
    return this.modifiers.some((modifier) => modifier.toLowerCase().includes(POOL_MODIFIER));
  }

  get isRage(): boolean {
    return this.isPool && this.flavor.trim().toLowerCase() === RAGE_FLAVOR;
  }

  /** The dice asked for, before any 6 adds more. A count in parentheses is 0 until it has been evaluated. */
  get startingDice(): number {
    return Math.abs(this.number ?? 0);
  }

  get rolledFaces(): number[] {
    return this.results.map(({ result }) => result);
  }

  /** Throws, naming the cause, unless this is a pool that the rules allow. */
  checkPool(): void {
    const formula = this.expression;
    if ((this.faces ?? POOL_SIDES) !== POOL_SIDES) throw new Error(t("IRON.Dice.NotD6", { formula }));
    if (this.modifiers.join("").toLowerCase() !== POOL_MODIFIER)
      throw new Error(t("IRON.Dice.OtherModifier", { formula }));
    if (!Number.isInteger(this.startingDice)) throw new Error(t("IRON.Dice.NotWhole", { formula }));
    refuseOversizedPool(this.startingDice);
  }

  /** The pool modifier: every 6 adds a die and every 1 is dropped. `result` stays the real face, for 3D dice. */
  async combatPool(): Promise<void> {
    refuseOversizedPool(this.startingDice);
    while (startingDice(this.rolledFaces) < this.startingDice) {
      if (this.results.length >= MOST_RESULTS) throw new Error(t("IRON.Dice.Endless", { most: MOST_RESULTS }));
      await this.roll();
    }
    for (const die of this.results) {
      if (addsDie(die.result)) die.exploded = true;
      if (isDropped(die.result)) Object.assign(die, { active: false, discarded: true });
    }
  }
}
