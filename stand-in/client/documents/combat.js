/** Combat (crucible and Draw Steel documents/combat.mjs; Nimble documents/combat/combat.svelte.ts). */
import { DialogV2 } from "../apps/dialog.js";
import { Hooks } from "../core/hooks.js";
import { track } from "../core/session.js";
import { Document } from "./document.js";
import * as s from "./schema.js";

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    const place = { round: s.number(0, { integer: true, min: 0 }), turn: s.number(null, { integer: true, min: 0 }) };
    const own = { scene: s.link("Scene"), active: s.flag(), sort: s.number(0), ...place };
    return { ...s.stamped(), ...s.typed("Combat"), ...own, ...s.embedded("Combat") };
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started() {
    return this.round > 0;
  }

  get visible() {
    return true;
  }

  prepareDerivedData() {
    this.turns ??= [];
    if (this.combatants.size > 0 && this.turns.length === 0) this.setupTurns();
    this._whoseTurn ??= this.combatant?.id;
    this._lastRound ??= this.round;
  }

  /** The comparison is called unbound, as working systems assume. */
  setupTurns() {
    // oxlint-disable-next-line typescript/unbound-method
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null && this.turn >= this.turns.length && this.turns.length > 0) {
      this.turn = 0;
      this.round++;
    }
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }

  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  async activate() {
    const others = game.combats.filter((combat) => combat.active && combat !== this);
    return Combat.updateDocuments([
      ...others.map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
  }

  startCombat() {
    return move(this, "combatStart", { round: 1, turn: 0 });
  }

  nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return this.round === 0 || turn >= this.turns.length
      ? this.nextRound()
      : move(this, "combatTurn", { round: this.round, turn });
  }

  previousTurn() {
    return this.turn ? move(this, "combatTurn", { round: this.round, turn: this.turn - 1 }, -1) : this.previousRound();
  }

  nextRound() {
    return move(this, "combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 });
  }

  previousRound() {
    const turn = this.turn === null || this.round <= 1 ? null : Math.max(this.turns.length - 1, 0);
    return move(this, "combatRound", { round: Math.max(this.round - 1, 0), turn }, -1);
  }

  /** Resolves the same way whether or not the GM agrees (foundryvtt/dnd5e#6740). */
  async endCombat() {
    const content = "<p>End this encounter and empty the turn tracker?</p>";
    if (await DialogV2.confirm({ window: { title: "End Encounter" }, content })) await this.delete();
    return this;
  }

  async rollInitiative(ids, { formula } = {}) {
    const updates = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id)))
      if (combatant?.isOwner)
        updates.push({ _id: combatant.id, initiative: (await combatant.getInitiativeRoll(formula).evaluate()).total });
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  rollAll(options) {
    return this.rollInitiative(
      unrolled(this).map(({ id }) => id),
      options,
    );
  }

  rollNPC(options) {
    return this.rollInitiative(
      unrolled(this).flatMap(({ id, isNPC }) => (isNPC ? [id] : [])),
      options,
    );
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if ("combatants" in changed) this.setupTurns();
    this._whoseTurn = this.combatant?.id;
    const from = this._lastRound;
    this._lastRound = this.round;
    if (options.turnEvents !== false && game.user.isActiveGM) void track(roundEvents(this, from, this.round));
    this.updateCombatantActors();
  }

  /** Every update redraws every combatant's sheet (foundryvtt/dnd5e#946; foundryvtt/pf2e#6692; API Combat). */
  updateCombatantActors() {
    for (const actor of new Set(this.combatants.map((combatant) => combatant.actor))) actor?.render();
  }

  /** Core does this for a token as its turn starts, so never while `turn` is null (foundryvtt#11730, #12296). */
  async clearMovementHistories() {
    await Promise.all(this.combatants.map(async ({ token }) => token?.clearMovementHistory()));
  }

  async _onEndRound() {}

  async _onStartRound() {}
}

/** Going back fires nothing (release 13.335), and round 0 has no end (foundryvtt#11238, #10387). */
async function roundEvents(combat, from, to) {
  for (let round = from; round < to; round++) {
    if (round > 0) await combat._onEndRound({ round, skipped: round > from });
    await combat._onStartRound({ round: round + 1, skipped: round + 1 < to });
  }
}

for (const action of ["Create", "Update", "Delete"]) {
  const callback = `_on${action}DescendantDocuments`;
  /** When the list is reordered, the turn stays with the same combatant (foundryvtt#12990). */
  Combat.prototype[callback] = function (parent, collection, documents, data, options, userId) {
    Document.prototype[callback].call(this, parent, collection, documents, data, options, userId);
    const stayed = this.setupTurns().findIndex(({ id }) => id === this._whoseTurn);
    if (this.started && this.turn !== null && stayed >= 0) this.turn = this._source.turn = stayed;
    this._whoseTurn = this.combatant?.id;
  };
}

const unrolled = (combat) => combat.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);

/** These hooks fire before the update, and only where it began (foundryvtt#9664). Rounds take time (#12018, #12015). */
async function move(combat, hook, place, direction = 1) {
  const rounds = Math.max(place.round, 1) - Math.max(combat.round, 1);
  const options = { direction, worldTime: { delta: rounds * CONFIG.time.roundTime } };
  Hooks.callAll(hook, combat, place, options);
  await combat.update(place, options);
  return combat;
}
