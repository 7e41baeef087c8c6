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

  get isActive() {
    return this.active && game.combats.combats.includes(this);
  }

  get visible() {
    return true;
  }

  prepareDerivedData() {
    this.turns ??= [];
    if (this.combatants.size > 0 && this.turns.length === 0) this.setupTurns();
    this.current ??= placeOf(this);
    this.previous ??= this.current;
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

  async resetAll() {
    await this.update({ combatants: this.combatants.map(({ id }) => ({ _id: id, initiative: null })) });
    return this;
  }

  setInitiative(id, initiative) {
    return this.combatants.get(id, { strict: true }).update({ initiative });
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if ("combatants" in changed) this.setupTurns();
    notePlace(this, options);
  }

  async _onEnter() {}
  async _onExit() {}
  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
}

for (const action of ["Create", "Update", "Delete"]) {
  const callback = `_on${action}DescendantDocuments`;
  /** When the list is reordered, the turn stays with the same combatant (foundryvtt#12990). */
  Combat.prototype[callback] = function (parent, collection, documents, data, options, userId) {
    Document.prototype[callback].call(this, parent, collection, documents, data, options, userId);
    const stayed = this.setupTurns().findIndex(({ id }) => id === this.current.combatantId);
    if (this.started && this.turn !== null && stayed >= 0) this.turn = this._source.turn = stayed;
    notePlace(this, { turnEvents: false });
    const event = { Create: "_onEnter", Delete: "_onExit" }[action];
    if (event && game.user.isActiveGM) for (const combatant of documents) void track(this[event](combatant));
  };
}

const unrolled = (combat) => combat.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);

function placeOf({ round, turn, combatant }) {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

/** These hooks fire before the update, and only where it began (foundryvtt#9664). */
async function move(combat, hook, place, direction = 1) {
  Hooks.callAll(hook, combat, place, { direction });
  await combat.update(place, { direction });
  return combat;
}

function notePlace(combat, { turnEvents }) {
  const [previous, current] = [combat.current, placeOf(combat)];
  Object.assign(combat, { previous, current });
  if (turnEvents === false || (previous.round === current.round && previous.turn === current.turn)) return;
  const forward =
    current.round > previous.round || (current.round === previous.round && current.turn > (previous.turn ?? -1));
  if (forward && game.user.isActiveGM) void track(runTurnEvents(combat, previous, current));
  Hooks.callAll("combatTurnChange", combat, previous, current);
}

/** Round 0 gets no end events (foundryvtt#11238). Nothing waits for these. */
async function runTurnEvents(combat, previous, current) {
  const ended = combat.combatants.get(previous.combatantId);
  const context = ({ round, turn }) => ({ round, turn, skipped: false });
  if (ended && previous.round > 0) await combat._onEndTurn(ended, context(previous));
  if (current.round > previous.round) {
    if (previous.round > 0) await combat._onEndRound(context(previous));
    await combat._onStartRound(context(current));
  }
  if (combat.combatant) await combat._onStartTurn(combat.combatant, context(current));
}
