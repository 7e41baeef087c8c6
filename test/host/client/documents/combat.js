/** Combat (crucible and Draw Steel documents/combat.mjs; Nimble documents/combat/combat.svelte.ts). */
import { DialogV2 } from "../apps/dialog.js";
import { Hooks } from "../core/hooks.js";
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

/** These hooks fire before the update, and only where it began (foundryvtt#9664). */
async function move(combat, hook, place, direction = 1) {
  Hooks.callAll(hook, combat, place, { direction });
  await combat.update(place, { direction });
  return combat;
}
