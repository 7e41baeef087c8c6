/** User (foundryvtt#11242, #11678; dnd5e documents/macro.mjs). */
import { USER_ROLES } from "../../shared/constants.js";
import { PERMISSIONS } from "../../shared/permissions.js";
import { fault } from "../core/strict.js";
import { toChanges } from "../data/operators.js";
import { Document } from "./document.js";
import * as s from "./schema.js";

export class User extends Document {
  static documentName = "User";

  active = false;

  /** Canvas tokens, not documents (dnd5e utils.mjs). */
  targets = new Set();

  static defineSchema() {
    const own = { role: s.choice(1, USER_ROLES), color: s.text(), character: s.link("Actor"), hotbar: s.object() };
    return { ...s.stamped(), name: s.name(), avatar: s.image(), ...own };
  }

  get isGM() {
    return this.hasRole("ASSISTANT");
  }

  get isSelf() {
    return this === game.user;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  hasRole(role) {
    return this.role >= (USER_ROLES[role] ?? role);
  }

  can(permission) {
    if (!(permission in PERMISSIONS)) throw fault(`The permission ${permission} is unknown.`);
    return this.role >= PERMISSIONS[permission];
  }

  assignHotbarMacro(macro, slot) {
    return this.update({ hotbar: macro ? { [slot]: macro.id } : toChanges({ [`-=${slot}`]: null }) });
  }
}
