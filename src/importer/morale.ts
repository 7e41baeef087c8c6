import type { MoraleScale } from "../rules/monsters/printed-morale.ts";
import type { Values } from "./labels.ts";
import { missing, note, type Reading, unlikely, unused } from "./notes.ts";

export const NEVER_CHECKS = /^(?:n\/?a|nil|none|never\b.*|-)$/i;
/** The qualifier before the first of several morale scores: "1-3 HD: 7", "Males 8". */
const WHOSE = /^(?:(?:[-\d+]+ ?(?:hd|hit dice)|\d+[-+]\d*) ?[:=] ?|[a-z]{3,12}:? (?=\d{1,2}(?![\d-]).*[,;/] ?[a-z]))/i;

const ADVANCED_FIELDS = ["resistance", "climate", "size"] as const;

/** `isAdvanced` says that the paste is from AD&D, where every morale is on 2d10. */
export function moraleOf(values: Values, isAdvanced = false): Reading<{ morale?: number; moraleScale?: MoraleScale }> {
  const printed = values.get("morale");
  if (printed === undefined) return missing("morale");
  const [bonus] = /^(?:[-+][1-6]|\+?0)(?![\d%d])/i.exec(printed) ?? [];
  if (bonus)
    return {
      found: { morale: Number(bonus), moraleScale: "signed" },
      notes: [note("moraleScale", { value: bonus }, "morale")],
    };
  const value = printed.replace(WHOSE, "");
  const [whole, name, digits, percent] = /^(?:-\s)?([a-z .]{3,24}\(\s?)?(\d{1,3})(?!\d|d\d)(%?)/i.exec(value) ?? [];
  // A dash may say that it never checks, or that nobody gave it a morale.
  if (value === "-") return { found: {}, notes: [note("twoWays", { text: value }, "morale")] };
  if (!whole) return { found: {}, notes: NEVER_CHECKS.test(value) ? [] : [note("unreadable", {}, "morale")] };
  const morale = Number(digits);
  // AD&D's second edition names its morale, and OSRIC gives a percentage. On 2d6, 13 is a morale that never fails.
  const shown = percent || morale > 20 ? 100 : name || morale > 13 ? 20 : undefined;
  // Only AD&D prints these, or a move that is not in feet, beside a THAC0. It prints no saves, and only one AC.
  const isBareMove = /^\d\d?"?(?:$|[,;])/.test(values.get("move") ?? "") && /^\d/.test(values.get("toHit") ?? "");
  const hasSigns =
    (isBareMove && !values.get("ac")?.includes("[")) ||
    (values.has("toHit") && ADVANCED_FIELDS.some((field) => values.has(field)));
  const moraleScale = shown ?? ((isAdvanced || hasSigns) && !values.has("save") ? 20 : undefined);
  const notes = unused(printed.replace(whole, ""), "morale");
  if (moraleScale) notes.push(note(shown ? "moraleScale" : "moraleGame", { value: morale }, "morale"));
  else notes.push(...unlikely(morale, 2, 12, "morale"));
  return { found: { morale, moraleScale }, notes };
}
