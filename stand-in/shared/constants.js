/** The part of `CONST` that dnd5e, Draw Steel and Crucible read. */
export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const DOCUMENT_OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const TOKEN_DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 };
export const TOKEN_DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };
export const TEXT_ANCHOR_POINTS = { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 };
export const CHAT_MESSAGE_STYLES = { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 };
export const ACTIVE_EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };

/** v14's names for the same modes, in the same order (release 14.353). */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** A wall's `door` and `ds` (API CONST.WALL_DOOR_TYPES, WALL_DOOR_STATES). */
export const DOOR_TYPES = { none: 0, door: 1, secret: 2 };
export const DOOR_STATES = { closed: 0, open: 1, locked: 2 };

/** The level that v14 gives a scene which names none (Crucible _source/playtest/). */
export const DEFAULT_LEVEL = "defaultLevel0000";

export const ROUTE_PREFIX = "/table";
