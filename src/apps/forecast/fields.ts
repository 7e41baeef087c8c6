import { errorText } from "../../compat/i18n.ts";
import { readFraction, readWhole } from "../../rules/characters/typed.ts";
import { LIMITS } from "../../rules/defaults.ts";
import { showFieldError } from "../form/field-error.ts";

const MOST_SEED = 999_999_999;
const MOST_METRES = 10_000;

export interface Settings {
  distance: number;
  fights: number;
  seed: number;
}

/** Thrown once the reason is showing under the field. */
export class FieldRefused extends Error {}

function readField(root: HTMLElement, name: string, read: (text: string) => number): number {
  const control = root.querySelector<HTMLInputElement>(`input[name="${name}"]`);
  if (!control) throw new Error(`The forecast has no field ${name}.`);
  try {
    return read(control.value);
  } catch (error) {
    showFieldError(root, control, errorText(error));
    control.focus();
    throw new FieldRefused();
  }
}

export function readCount(root: HTMLElement, key: string): number {
  return readField(root, key, (text) => readWhole(text, { min: 1, max: LIMITS.fighters }));
}

export function readSettings(root: HTMLElement): Settings {
  const metres = (text: string): number =>
    readFraction(text.replace(/\s*m\s*$/i, "").trim() || "0", { min: 0, max: MOST_METRES });
  return {
    distance: readField(root, "distance", metres),
    fights: readField(root, "fights", (text) => readWhole(text, { min: 1, max: LIMITS.fights })),
    seed: readField(root, "seed", (text) => readWhole(text, { min: 0, max: MOST_SEED })),
  };
}
