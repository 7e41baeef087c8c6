/** Combatant (dnd5e documents/combatant.mjs). It may have no token, and no actor. */
import { ownershipLevel } from "../../shared/permissions.js";
import { Document } from "./document.js";
import * as s from "./schema.js";

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    const links = { actorId: s.id(), tokenId: s.id(), sceneId: s.id(), group: s.id() };
    const own = { name: s.text(), img: s.image(), initiative: s.number(null), hidden: s.flag(), defeated: s.flag() };
    return { ...s.stamped(), ...s.typed("Combatant"), ...links, ...own };
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }

  get visible() {
    return !this.hidden || this.isOwner;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  getUserLevel(user = game.user) {
    return this.actor?.getUserLevel(user) ?? ownershipLevel(user);
  }

  prepareDerivedData() {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Combatant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  getInitiativeRoll(formula) {
    return foundry.dice.Roll.create(formula ?? CONFIG.Combat.initiative.formula ?? "1d20", this.actor?.getRollData());
  }
}
