/** The amounts that are suggested to a GM who deals damage by hand. All are house rulings. */
import { formulaMean, formulaText } from "../dice/formula.ts";

/** Each one's d6, on the printed scale. */
const HAZARD_DICE = { light: 2, heavy: 4, ruinous: 8 };

export interface Hazard {
  id: string;
  formula: string;
  mean: number;
}

/**
 * The larger ones have `rolledScale` times the dice, which puts them on the scale of spells and thresholds. A light one
 * is measured against Health, which no rule set scales.
 */
export function hazards(rolledScale: number): Hazard[] {
  return Object.entries(HAZARD_DICE).map(([id, printed]) => {
    const count = id === "light" ? printed : printed * rolledScale;
    const formula = { dice: [{ count, sides: 6, sign: 1 } as const], bonus: 0 };
    return { id, formula: formulaText(formula), mean: formulaMean(formula) };
  });
}
