import { RulesError, type Refusal } from "../rules/errors.ts";

export type Words = Record<string, string | number>;

/** The text of a language key, with `{name}` places filled in. It is plain text: escape it before it meets HTML. */
export function t(key: string, data?: Words): string {
  if (!data) return game.i18n.localize(key);
  return game.i18n.format(key, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, `${value}`])));
}

/** A refusal from outside the rules, whose words are in the language file under its code. */
export function codedRefusal(code: string, data: Words = {}): RulesError {
  return new RulesError(t(`IRON.Refusal.${code}`, data), code, data);
}

/** Why the rules refused, in the user's language when the code has words of its own. */
export function refusalText({ code, data, message }: Refusal): string {
  const key = `IRON.Refusal.${code}`;
  return game.i18n.has(key) ? t(key, data) : message;
}

/** Words for anything that was thrown. */
export function errorText(error: unknown): string {
  if (error instanceof RulesError) return refusalText(error);
  return error instanceof Error ? error.message : String(error);
}

/** "+2" or "−2". */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** A chance is never rounded to a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(chance * 100)}%`;
}
