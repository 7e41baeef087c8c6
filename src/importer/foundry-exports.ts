import { isPlainObject, mapValues } from "es-toolkit";
import * as v from "valibot";

const ACTOR = v.object({ name: v.string(), system: v.looseObject({}), items: v.array(v.unknown()) });
const WEAPON = v.object({ type: v.literal("weapon"), name: v.string(), system: v.looseObject({}) });

/** A system stores a number beside its label or its bounds: `{ value: 4, max: 9 }`. */
function stored(field: unknown): unknown {
  return isPlainObject(field) ? (field.max ?? field.value ?? field.base ?? field) : field;
}

/** The fields of an actor that Foundry exported from an old-school system, with its weapons as its attacks. */
export function exportedActor(data: unknown): Record<string, unknown> | undefined {
  if (!v.is(ACTOR, data)) return undefined;
  const { details, hp, ...system } = data.system;
  const attacks = data.items
    .filter((item) => v.is(WEAPON, item))
    .map(({ name, system: { counter, damage } }) => ({ name, count: stored(counter), damage: stored(damage) }));
  const fields = { hd: isPlainObject(hp) && hp.hd, hp, ...(isPlainObject(details) && details), ...system };
  return { name: data.name, ...mapValues(fields, stored), ...(attacks.length > 0 && { attacks }) };
}
