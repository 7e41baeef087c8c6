export const SYSTEM_ID = "iron-threshold";

/** Where Foundry serves this system's files, relative to its route prefix. */
export const SYSTEM_PATH = `systems/${SYSTEM_ID}`;

/** The format of stored `system` data. Raise it only together with a migration. */
export const DATA_FORMAT = 1;
