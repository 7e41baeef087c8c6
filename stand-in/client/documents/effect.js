/** ActiveEffect in the shapes of both versions (releases 14.353 and 14.360; dnd5e documents/active-effect.mjs). */
import { ACTIVE_EFFECT_MODES, CHANGE_TYPES } from "../../shared/constants.js";
import { getProperty, setProperty } from "../../shared/objects.js";
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/session.js";
import { fault } from "../core/strict.js";
import { SetField } from "../data/containers.js";
import { AnyField, HTMLField, ObjectField } from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { Document } from "./document.js";
import * as s from "./schema.js";

const ICON = { IF_TEMPORARY: 1, ALWAYS: 2 };

const optionalText = () => s.text(null, { nullable: true });

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    const type = s.text("add", { choices: CHANGE_TYPES });
    const phase = s.text("initial", { choices: ["initial", "final"] });
    return {
      changes: s.list(
        s.group({ key: s.text(), type, value: new AnyField({ initial: "" }), phase, priority: s.number(null) }),
      ),
    };
  }
}

function versionedFields() {
  const count = () => s.number(null, { integer: true, min: 0 });
  if (isV14)
    return {
      duration: s.group({ value: count(), units: s.text("seconds"), expiry: optionalText(), expired: s.flag() }),
      start: new ObjectField({ nullable: true, initial: null }),
      showIcon: s.number(ICON.IF_TEMPORARY),
    };
  const change = { key: s.text(), mode: s.choice(2, ACTIVE_EFFECT_MODES), value: s.text(), priority: s.number(null) };
  const start = { startTime: s.number(null), startRound: count(), startTurn: count(), combat: s.id() };
  return {
    changes: s.list(s.group(change)),
    duration: s.group({ seconds: count(), rounds: count(), turns: count(), ...start }),
  };
}

const OPERATIONS = {
  custom: (current) => current,
  multiply: (current, value) => current * value,
  add: (current, value) => (typeof current === "boolean" ? current || value : current + value),
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

/** A declared field cleans the result, so it is rounded and clamped (foundryvtt#9468). */
function applyChange(actor, { key, type, value }) {
  const current = getProperty(actor, key);
  if (current === undefined) throw fault(`An effect changes ${key}, which ${actor.name} does not have at that point.`);
  const field = key.startsWith("system.") ? actor.system.schema?.getField(key.slice(7)) : undefined;
  let result;
  if (current instanceof Set) result = new Set([...(type === "add" ? current : []), value]);
  else if (Array.isArray(current)) result = [...(type === "add" ? current : []), value];
  else {
    const cast = { number: Number, boolean: (text) => String(text) === "true" }[typeof current];
    const delta = field?._cast(value) ?? cast?.(value) ?? value;
    result = OPERATIONS[type](current, Number.isNaN(delta) ? 0 : delta);
    if (field) result = field.clean(result);
  }
  setProperty(actor, key, result);
  setProperty(actor.overrides, key, result);
}

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    return {
      ...s.stamped(),
      ...s.typed("ActiveEffect"),
      ...versionedFields(),
      name: s.name(),
      img: s.image(),
      description: new HTMLField(),
      disabled: s.flag(),
      transfer: s.flag(true),
      origin: optionalText(),
      tint: s.text("#ffffff"),
      statuses: new SetField(s.name()),
      sort: s.number(0),
    };
  }

  static async fromStatusEffect(statusId, options) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, hud: _hud, order: _order, ...data } = foundry.utils.deepClone(status);
    const statuses = [...new Set([id, ...(data.statuses ?? [])])];
    const icon = isV14 ? { showIcon: ICON.ALWAYS } : {};
    return new this.implementation({ ...icon, ...data, name: game.i18n.localize(data.name), statuses }, options);
  }

  /** An effect that has expired on v14 stays, and does nothing (foundryvtt/dnd5e#6995). */
  get isSuppressed() {
    return this.system.isSuppressed ?? Boolean(this.duration.expired);
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get isTemporary() {
    const { seconds, rounds, turns, value } = this.duration;
    return Boolean(seconds || rounds || turns || value) || (!isV14 && this.statuses.size > 0);
  }

  _changesFor(phase) {
    const changes = isV14
      ? this.system.changes.filter((change) => change.phase === phase)
      : this.changes.map((change) => ({ ...change, type: CHANGE_TYPES[change.mode] }));
    return changes
      .filter(({ key }) => key)
      .map((change) => ({
        priority: change.priority ?? CHANGE_TYPES.indexOf(change.type) * 10,
        applyTo: (actor) => applyChange(actor, change),
      }));
  }
}

/** The effects that a token shows. On v14 each effect says when it does (release 14.353). */
export function iconEffects(actor) {
  const shows = ({ showIcon = ICON.IF_TEMPORARY, isTemporary }) =>
    showIcon === ICON.ALWAYS || (showIcon === ICON.IF_TEMPORARY && isTemporary);
  return actor?.appliedEffects.filter(shows) ?? [];
}

/**
 * v14 tracks every temporary effect (foundryvtt#14551). One with no duration waits only for its expiry event (#13667),
 * and where it names none, any move of the clock is that event (#14725). Durations are not counted down here.
 */
function expireEffects() {
  const actors = [...game.actors, ...game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor))];
  for (const actor of new Set(actors))
    for (const effect of actor?.temporaryEffects ?? [])
      if (effect.duration.value === null && !effect.duration.expiry) void effect.update({ "duration.expired": true });
}

Hooks.on("updateWorldTime", () => isV14 && game.user.isActiveGM && expireEffects());
