import { dequal } from "dequal/lite";
import { t } from "../../compat/i18n.ts";

/** Checks by id, which is also their language key. A check fails by throwing. */
export type Checks = Record<string, () => Promise<void>>;

/** Thrown by a check that cannot be made here, which is neither a pass nor a failure. */
export class Skipped extends Error {}

/** `what` is the property or call under test, as a developer who reads the report would name it. */
export function expectSame(what: string, found: unknown, expected: unknown): void {
  if (dequal(found, expected)) return;
  const [foundText, expectedText] = [found, expected].map((value) => JSON.stringify(value) ?? "undefined");
  throw new Error(t("IRON.SelfCheck.Mismatch", { what, found: `${foundText}`, expected: `${expectedText}` }));
}

export function present<Value>(what: string, value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error(t("IRON.SelfCheck.Missing", { what }));
  return value;
}

export function expectAt(document: object, path: string, expected: unknown): void {
  expectSame(path, foundry.utils.getProperty(document, path), expected);
}
