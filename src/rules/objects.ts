/** Helpers for plain objects and their types. */

/** One type with the fields of every member of a union. */
export type AllOf<Union> = (Union extends unknown ? (member: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** Every key is present, so the compiler notices a field that is left out. */
export type Complete<T> = { [Key in keyof Required<T>]: T[Key] };

/** A record's own entry, never one that every object inherits, such as "constructor". */
export function entry<T>(entries: Record<string, T> | undefined, key: string): T | undefined {
  return entries && Object.hasOwn(entries, key) ? entries[key] : undefined;
}

/** A copy without the keys whose value is undefined, so that it can be stored and compared. */
export function withoutBlanks<T extends object>(whole: T): T {
  const copy = { ...whole };
  for (const key in copy) if (copy[key] === undefined) delete copy[key];
  return copy;
}
