import { compact, isPlainObject, mapValues } from "es-toolkit";
import * as v from "valibot";
import { plainText } from "./plain-text.ts";

const NAMED = { name: v.string(), system: v.looseObject({}) };
const ACTOR = v.object({ ...NAMED, items: v.array(v.unknown()) });
const ITEM = v.object({ ...NAMED, type: v.picklist(["weapon", "ability", "feature"]) });
const DICE = v.object({ number: v.number(), size: v.string(), mod: v.nullish(v.number()) });

export interface ExportedActor {
  fields: Record<string, unknown>;
  /** An export does not say which of its weapons strike together, and may not say how often each does. */
  isCounted: boolean;
}

/** A system stores a number beside its label or its bounds: `{ value: 4, max: 9 }`. */
function stored(field: unknown): unknown {
  if (v.is(DICE, field)) return `${field.number}${field.size}${field.mod ? `+${field.mod}`.replace("+-", "-") : ""}`;
  return isPlainObject(field) ? (field.max ?? field.value ?? field.base ?? field) : field;
}

function keysOf(field: unknown): Record<string, unknown> {
  return isPlainObject(field) ? field : {};
}

/** Systems store a speed in feet, with no unit. */
function inFeet(speed: unknown): unknown {
  return typeof speed === "number" || typeof speed === "string"
    ? `${speed}`.replace(/\d+\b(?! ?['fm])/g, "$&'")
    : speed;
}

/** What an item does besides its damage, as a Special field would print it. */
function specialOf({ name, type, system: { description, save } }: v.InferOutput<typeof ITEM>): string {
  const [told, against] = [description, save]
    .map(stored)
    .map((text) => (typeof text === "string" ? plainText(text).trim() : ""));
  const words = compact([told?.replace(/[\s;()]+/g, " "), against && `save vs ${against}`]).join(", ");
  return words || type !== "weapon" ? `${name} (${words})` : "";
}

/** The fields of an actor that Foundry exported from an old-school system, with its weapons as its attacks. */
export function exportedActor(data: unknown): ExportedActor | undefined {
  if (!v.is(ACTOR, data)) return undefined;
  const { details, attributes, hp } = data.system;
  const items = data.items.filter((item) => v.is(ITEM, item));
  const attacks = items
    .filter(({ type }) => type === "weapon")
    .map(({ name, system: { counter, damage } }) => ({ name, count: stored(counter), damage: stored(damage) }));
  const all: Record<string, unknown> = { hd: keysOf(hp).hd, ...keysOf(details), ...keysOf(attributes), ...data.system };
  const fields = mapValues(all, (field, key) => (/^(?:move|speed)/.test(key) ? inFeet(stored(field)) : stored(field)));
  const special = [fields.special, ...items.map(specialOf)];
  return {
    fields: { name: data.name, ...fields, ...(attacks.length > 0 && { attacks }), special },
    isCounted: attacks.length < 2 && attacks.every(({ count }) => count),
  };
}
