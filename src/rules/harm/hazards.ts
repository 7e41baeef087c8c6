/** The amounts that are suggested to a GM who deals damage by hand. All are house rulings. */
import { formulaMean, formulaText } from "../dice/formula.ts";

/** Each one's d6, on the printed scale. */
const HAZARD_DICE = { light: 2, heavy: 4, ruinous: 8 };

export interface Hazard {
  id: string;
  formula: string;
  mean: number;
}

/** They have `rolledScale` times the dice, which puts them on the scale of spells and blows. */
export function hazards(rolledScale: number): Hazard[] {
  return Object.entries(HAZARD_DICE).map(([id, printed]) => {
    const formula = { dice: [{ count: printed * rolledScale, sides: 6, sign: 1 } as const], bonus: 0 };
    return { id, formula: formulaText(formula), mean: formulaMean(formula) };
  });
}
