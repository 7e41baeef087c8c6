/** Who may write what. The server enforces it. */
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, DOOR_STATES, DOOR_TYPES, USER_ROLES as ROLES } from "./constants.js";
import { fieldOf } from "./objects.js";

/** The least role for each permission. An assistant may lack SETTINGS_MODIFY (foundryvtt#11678), so here they do. */
export const PERMISSIONS = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  FILES_BROWSE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.GAMEMASTER,
};

export function ownershipLevel(user, ownership = {}) {
  return user.role >= ROLES.ASSISTANT ? LEVELS.OWNER : (ownership[user._id] ?? ownership.default ?? LEVELS.NONE);
}

/** A role that a pack does not name inherits from the one below (foundryvtt#9318, #13283). */
export function packLevel(user, ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }) {
  if (user.role === ROLES.GAMEMASTER) return LEVELS.OWNER;
  const held = Object.entries(ownership).filter(([role]) => user.role >= ROLES[role]);
  return Math.max(LEVELS.NONE, ...held.map(([, level]) => LEVELS[level]));
}

const only = (changes, allowed) => Object.keys(changes).every((key) => ["_id", ...allowed].includes(fieldOf(key)));
const never = (changes, barred) => Object.keys(changes).every((key) => !barred.includes(fieldOf(key)));

const isOpenable = (wall, changes) =>
  wall.door === DOOR_TYPES.door && ![wall.ds, changes.ds].includes(DOOR_STATES.locked);

function playerMay({ user, action, type, source, changes, owns, embedded }) {
  switch (type) {
    case "Combat": // foundryvtt#10501; Nimble-Co/FoundryVTT-Nimble#853
      return action === "update" && only(changes, ["round", "turn"]);
    case "Combatant": // release 13.334
      return owns && action !== "delete" && only(changes, ["initiative", "flags", "defeated", "system"]);
    case "ChatMessage": // foundryvtt#7831, #9928
      return source.author === user._id && never(changes, ["rolls", "author"]);
    case "User":
      return action === "update" && source._id === user._id && never(changes, ["role", "name"]);
    case "Token":
      return owns && action === "update" && never(changes, ["hidden", "actorId", "actorLink"]);
    case "Wall": // foundryvtt.com/article/walls
      return action === "update" && only(changes, ["ds"]) && isOpenable(source, changes);
    case "Macro":
      return action === "create" || owns;
    case "JournalEntry":
      return action === "create" ? user.role >= PERMISSIONS.JOURNAL_CREATE : owns && action === "update";
    default:
      return owns && (embedded || action === "update") && never(changes, ["ownership"]);
  }
}

/** `owns` says whether the user owns the document, or the actor behind it. `changes` is empty but for an update. */
export function mayWrite(request) {
  const { user, type, source } = request;
  if (type === "Setting") return source.user ? source.user === user._id : user.role >= PERMISSIONS.SETTINGS_MODIFY;
  return user.role >= ROLES.ASSISTANT || playerMay(request);
}
