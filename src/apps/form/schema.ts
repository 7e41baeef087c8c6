import { FormulaField } from "../../data/fields.ts";
import { readFraction, readName, readPool, readTags, readWhole } from "../../rules/characters/typed.ts";
import { formulaText, parseFormula } from "../../rules/dice/formula.ts";

import fields = foundry.data.fields;

/** What the form needs of a document. */
export interface Editable {
  readonly _source: object;
  readonly system?: unknown;
  update(changes: object): Promise<unknown>;
}

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The schema field behind a path such as `system.seals.<id>.name`; undefined outside `system`. */
export function fieldAt(document: Editable, path: string): unknown {
  const [root, ...keys] = path.split(".");
  if (root !== "system" || !(document.system instanceof foundry.abstract.DataModel)) return undefined;
  return keys.reduce<unknown>((field, key) => {
    if (field instanceof fields.TypedObjectField) return field.element;
    return field instanceof fields.SchemaField ? field.fields[key] : undefined;
  }, document.system.schema);
}

/** The stored value, which no effect has touched. */
export function sourceAt(document: Editable, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
}

/** What a pool holds. A monster that was never hurt stores nothing, and its prepared value stands in. */
export function poolAt(document: Editable, path: string): unknown {
  return sourceAt(document, path) ?? foundry.utils.getProperty(document, path);
}

/** A stored value as an input shows it. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return value.join(", ");
  return typeof value === "string" || typeof value === "number" ? `${value}` : "";
}

function readNumber(document: Editable, path: string, control: Control, field: fields.NumberField): number | null {
  if (field.nullable && !control.value.trim()) return null;
  const range = { min: field.min ?? undefined, max: field.max ?? undefined };
  if (!field.integer) return readFraction(control.value, range);
  if (!control.hasAttribute("data-pool")) return readWhole(control.value, range);
  const full: unknown = path.endsWith(".value") && foundry.utils.getProperty(document, path.replace(/value$/, "max"));
  const current = Number(poolAt(document, path));
  return readPool(control.value, current, { ...range, full: typeof full === "number" && full > 0 ? full : undefined });
}

/** What the user meant by what is in a control. It throws a `RulesError` with the reason if that cannot be stored. */
export function readControl(document: Editable, path: string, control: Control): unknown {
  if ("checked" in control && control.type === "checkbox") return control.checked;
  const field = fieldAt(document, path);
  if (field instanceof fields.NumberField) return readNumber(document, path, control, field);
  if (field instanceof fields.ArrayField) return readTags(control.value);
  const text = control.value.trim();
  if (field instanceof FormulaField) return !text && field.blank ? "" : formulaText(parseFormula(text));
  if (path === "name") return readName(text);
  return !text && field instanceof fields.StringField && field.nullable ? null : text;
}
