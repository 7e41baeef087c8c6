/** Actor and Item (dnd5e documents/actor/actor.mjs; Draw Steel documents/actor.mjs). */
import { getProperty } from "../../shared/objects.js";
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/session.js";
import { fault } from "../core/strict.js";
import { Document } from "./document.js";
import * as s from "./schema.js";
import { tokenFields } from "./token.js";

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static defineSchema() {
    const img = s.image((data) => this.implementation.getDefaultArtwork(data).img);
    return { ...s.filed(), ...s.typed("Actor"), img, prototypeToken: s.group(tokenFields()), ...s.embedded("Actor") };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name ?? "";
    source.prototypeToken.texture.src ??= source.img;
    return source;
  }

  get isToken() {
    return Boolean(this.parent);
  }

  get token() {
    return this.parent;
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  prepareData() {
    this.overrides = {};
    this.statuses = new Set();
    super.prepareData();
    if (isV14) this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(...(isV14 ? ["initial"] : []));
  }

  /** Once in v13; twice, by phase, in v14 (foundryvtt/crucible#729). */
  applyActiveEffects(phase) {
    if (isV14 && !phase) throw fault("applyActiveEffects needs its phase in v14.");
    for (const effect of this.appliedEffects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = this.appliedEffects.flatMap((effect) => effect._changesFor(phase));
    for (const change of changes.toSorted((a, b) => a.priority - b.priority)) change.applyTo(this);
  }

  getRollData() {
    return this.system;
  }

  getDependentTokens({ linked = false } = {}) {
    if (this.isToken) return [this.token];
    const ours = (token) => token.actorId === this.id && (token.actorLink || !linked);
    return game.scenes.contents.flatMap((scene) => scene.tokens.filter(ours));
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.object);
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  async getTokenDocument(data = {}, options = {}) {
    const source = foundry.utils.mergeObject({ ...this.toObject().prototypeToken, actorId: this.id }, data);
    return new CONFIG.Token.documentClass(source, options);
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const matches = (effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId);
    const existing = this.effects.filter(matches).map(({ id }) => id);
    if (existing.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const Effect = s.documentClass("ActiveEffect");
    const effect = await Effect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }

  /** A bar is kept between 0 and its maximum. */
  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const held = getProperty(this.system, attribute);
    const wanted = isDelta ? (isBar ? held.value : held) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), held.max) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  _refreshTokens() {
    for (const token of this.getDependentTokens())
      if (!token.actorLink) token._takeDelta(token._source.delta)?.render();
  }
}

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    const img = s.image((data) => this.implementation.getDefaultArtwork(data).img);
    return { ...s.filed(), ...s.typed("Item"), img, ...s.embedded("Item") };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return this.isEmbedded;
  }

  getRollData() {
    return this.system;
  }
}
