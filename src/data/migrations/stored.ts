import { SYSTEM_ID } from "../../constants.ts";

export type Data = Record<string, unknown>;

/** A value that could not be read. It stays on its document, in `flags`, so that nothing is lost. */
export interface Repair {
  /** Dotted, below `system`. */
  path: string;
  was: unknown;
  /** Its replacement has been stored. Until then that is only in memory. */
  saved?: boolean;
  /** Nothing was wrong: an older release had no such field. Nobody is warned of it. */
  filled?: boolean;
}

/** What a migration needs of a document, of whichever kind. */
export interface Stored {
  readonly id: string | null;
  readonly name?: string | null;
  readonly documentName: string;
  readonly type: string;
  readonly _source: object;
  update(data: object, options: object): Promise<unknown>;
}

export const REPAIRS_FLAG = `flags.${SYSTEM_ID}.mends`;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function dataAt(source: object, path: string): Data {
  const value: unknown = foundry.utils.getProperty(source, path);
  return isData(value) ? value : {};
}

export function isFormat(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0;
}

export function repairsOf(source: object): Repair[] {
  const repairs: unknown = foundry.utils.getProperty(source, REPAIRS_FLAG);
  return Array.isArray(repairs) ? repairs : [];
}

/** The schema of this system's model for a type; none for a plain document or a module's type. */
export function schemaOf(documentName: string, type: unknown): foundry.data.fields.DataField.Any | undefined {
  const configs = CONFIG as unknown as Record<
    string,
    { dataModels: Record<string, foundry.abstract.DataModel.AnyConstructor> }
  >;
  // A module's types are named "module.type".
  return typeof type === "string" && !type.includes(".") ? configs[documentName]?.dataModels[type]?.schema : undefined;
}
