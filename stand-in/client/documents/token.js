/** Tokens, as data (Draw Steel documents/token.mjs; foundryvtt.com/article/v11-actor-delta). */
import { DEFAULT_LEVEL, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../../shared/constants.js";
import { applyDelta } from "../../shared/hierarchy.js";
import { getProperty } from "../../shared/objects.js";
import { isV14, session } from "../core/session.js";
import { ObjectField } from "../data/fields.js";
import { STORED } from "../data/model.js";
import { slide } from "../map/slide.ts";
import { Document } from "./document.js";
import { moveToken } from "./movement.js";
import * as s from "./schema.js";

/** What a token shares with an actor's prototype token. */
export function tokenFields() {
  const bar = (attribute) => s.group({ attribute: s.text(attribute ?? null, { nullable: true }) });
  return {
    name: s.text(),
    disposition: s.choice(TOKEN_DISPOSITIONS.HOSTILE, TOKEN_DISPOSITIONS),
    texture: s.open({ src: s.image() }),
    sight: s.open({ enabled: s.flag(), range: s.number(0, { nullable: true }) }),
    bar1: bar(session.manifest.primaryTokenAttribute),
    bar2: bar(session.manifest.secondaryTokenAttribute),
    rotation: s.number(0),
    ...s.each("displayName displayBars", () => s.choice(0, TOKEN_DISPLAY_MODES)),
    ...s.each("width height alpha", () => s.number(1, { positive: true })),
    ...s.each("actorLink lockRotation appendNumber prependAdjective randomImg", s.flag),
    ...s.each("light ring flags", s.object),
  };
}

const syntheticActors = new WeakMap();

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    // A delta may be null in v14 (release 14.349).
    const delta = new ObjectField({ nullable: isV14, initial: isV14 ? null : { system: {}, items: [], effects: [] } });
    const place = {
      ...s.each("x y", () => s.number(0, { integer: true })),
      ...s.each("elevation sort", () => s.number(0)),
      ...s.each("hidden locked", s.flag),
      ...(isV14 ? { level: s.text(DEFAULT_LEVEL), depth: s.number(1, { min: 0 }) } : {}),
    };
    return { _id: s.id(), actorId: s.id(), delta, _movementHistory: s.list(), ...place, ...tokenFields() };
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!syntheticActors.has(this))
      syntheticActors.set(
        this,
        s.documentClass("Actor").fromSource(applyDelta(this.baseActor._source, this._source.delta), { parent: this }),
      );
    return syntheticActors.get(this);
  }

  /** Rebuilds the token's own actor in place, and returns it if anyone has asked for it yet. */
  _takeDelta(delta) {
    this._source.delta = delta;
    this.delta = foundry.utils.deepClone(delta);
    const actor = syntheticActors.get(this);
    if (!actor || !this.baseActor) return undefined;
    actor._source = actor._initializeSource(applyDelta(this.baseActor._source, delta), { [STORED]: true });
    actor.reset();
    return actor;
  }

  move(waypoints, options = {}) {
    return moveToken(this, waypoints, options);
  }

  /** Returning `false` cancels the movement (foundryvtt#12170). */
  async _preUpdateMovement() {}

  get movementHistory() {
    return this._movementHistory;
  }

  async clearMovementHistory() {
    await this.update({ _movementHistory: [] });
  }

  prepareBaseData() {
    this._drawnAt ??= { x: this.x, y: this.y };
  }

  /** On the canvas `x` and `y` trail the stored place until it is reached, with no update then (foundryvtt#11122, #11398). */
  #slide({ animate = true, _movement }) {
    const arrive = () => Object.assign(this, (this._drawnAt = { x: this._source.x, y: this._source.y }));
    if (!this.object || !animate) return void arrive();
    Object.assign(this, this._drawnAt);
    const { origin, passed } = _movement[this.id];
    slide(this.object, origin, passed.waypoints, arrive);
  }

  _onUpdate(changed, options, userId) {
    if ("x" in changed || "y" in changed) this.#slide(options);
    if ("delta" in changed) this._takeDelta(this._source.delta)?.render();
    super._onUpdate(changed, options, userId);
  }

  /** A deleted token leaves every encounter. */
  _onDelete(options, userId) {
    super._onDelete(options, userId);
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) void app.close();
    if (userId !== game.user.id) return;
    for (const combat of game.combats) {
      const ids = combat.getCombatantsByToken(this).map(({ id }) => id);
      void combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? super.getUserLevel(user);
  }

  get object() {
    return this.parent === canvas.scene ? (canvas.tokens?.get(this.id) ?? null) : null;
  }

  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat() {
    return Boolean(this.combatant);
  }

  /** Release 12.328. */
  get isSecret() {
    return this.disposition === TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  /** Release 13.332; API TokenDocument. */
  getCenterPoint(place = {}) {
    const { x = this.x, y = this.y, width = this.width, height = this.height, elevation = this.elevation } = place;
    const { size } = this.parent.grid;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2, elevation };
  }

  getBarAttribute(bar, { alternative } = {}) {
    const attribute = alternative || this[bar]?.attribute;
    const held = attribute && this.actor && getProperty(this.actor.system, attribute);
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: true };
    return held?.max === undefined
      ? null
      : { type: "bar", attribute, value: held.value, max: held.max, editable: true };
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) await this.constructor.createCombatants([this]);
    return active;
  }

  static async createCombatants(tokens, { combat = game.combat } = {}) {
    const encounter = combat ?? (await s.documentClass("Combat").create({ active: true }));
    const data = tokens.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent.id,
      actorId,
      hidden,
    }));
    return encounter.createEmbeddedDocuments("Combatant", data);
  }
}
