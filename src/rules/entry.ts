/** A record's own entry, never one that every object inherits, such as "constructor". */
export function entry<T>(entries: Record<string, T> | undefined, key: string): T | undefined {
  return entries && Object.hasOwn(entries, key) ? entries[key] : undefined;
}
