import type { Range } from "../../rules/characters/typed.ts";
import type {
  ChoiceField,
  FlagField,
  HtmlField,
  OptionalWholeField,
  TextField,
  TextListField,
  WholeField,
} from "../fields.ts";

import fields = foundry.data.fields;

type Unset = { required: true; nullable: true; initial: null };

export type OptionalChoiceField<T extends string> = fields.StringField<Unset, T | null, T | null, T | null>;
export type OptionalIdField = OptionalChoiceField<string>;
export type ClearableField = fields.NumberField<{ required: true; nullable: true; initial: number | null }>;

const UNSET = { required: true, nullable: true, blank: false, initial: null } as const;

/** One of a fixed list, or null. */
export function optionalChoice<T extends string>(choices: readonly T[]): OptionalChoiceField<T> {
  const options = { ...UNSET, choices: [...choices] };
  return new fields.StringField<Unset, T | null, T | null, T | null>(options);
}

/** The id of a weapon, ward or seal, or null. */
export function optionalId(): OptionalIdField {
  return new fields.StringField<Unset, string | null, string | null, string | null>(UNSET);
}

/** A whole number that starts filled in, and may be cleared. */
export function clearableWhole(initial: number | null, range: Range): ClearableField {
  return new fields.NumberField({ required: true, nullable: true, integer: true, initial, ...range });
}

type Is<Value, Kind> = [Value] extends [Kind] ? true : false;

/** The kind of field that holds a value of this type. */
type FieldFor<Value> =
  Is<Value, boolean> extends true
    ? FlagField
    : Is<Value, number> extends true
      ? WholeField
      : Is<Value, number | null> extends true
        ? OptionalWholeField | ClearableField
        : Is<Value, string> extends true
          ? string extends Value
            ? TextField | HtmlField
            : ChoiceField<Value & string>
          : Is<Value, string | null> extends true
            ? OptionalChoiceField<Value & string>
            : Is<Value, string[]> extends true
              ? TextListField
              : string extends keyof Value
                ? fields.TypedObjectField<fields.SchemaField<FieldsOf<Value[keyof Value]>>>
                : fields.SchemaField<FieldsOf<Value>>;

/** One field of the right kind for each key of the rules' type, so that the two cannot drift apart. */
export type FieldsOf<Data> = { [Key in keyof Data]: FieldFor<Data[Key]> };
