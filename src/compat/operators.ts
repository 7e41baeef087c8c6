import { isV14 } from "./version.ts";

// Globals of v14, which the v13 types do not know.
declare const _del: unknown;
declare function _replace(value: unknown): unknown;

function markLastKey(path: string, mark: string): string {
  const start = path.lastIndexOf(".") + 1;
  return path.slice(0, start) + mark + path.slice(start);
}

/** Update data that removes the key at a dotted path. */
export function deleteKey(path: string): Record<string, unknown> {
  return isV14() ? { [path]: _del } : { [markLastKey(path, "-=")]: null };
}

/** Update data that replaces the value at a dotted path instead of merging into it. Never nest one in another. */
export function replaceKey(path: string, value: unknown): Record<string, unknown> {
  return isV14() ? { [path]: _replace(value) } : { [markLastKey(path, "==")]: value };
}
