import { differenceBy, sortBy } from "es-toolkit";
import { withoutOptions } from "./attack-lists.ts";
import { findDamage, isDamageRange, POINTS, ROLLED_COUNT } from "./damage.ts";
import type { Field, Values } from "./labels.ts";
import { note, type Reading } from "./notes.ts";

/** `attacks` is the Attacks field, with any damage that was printed without a label. */
type PrintedOffence = { damage: string[]; attacks: string };

const OWN_NUMBER =
  /^(?:[-\d/+,.]+(?<!,)(?:d\d+(?:[-+]\d+)?)?|as\s\w+|none)(?:\s?(?:s?h[dp]|hit\s(?:dice|die|points?))\b)?(?:\s?[[(][^\])]*[\])])*/i;

/** Damage that is a number, not a roll: "1 each", "1 piercing", "2 points + poison", the first two of "1/1/1d4". */
const FLAT = new RegExp(`(?<=^|^[^()]{0,200}[/,] ?)[1-9]\\d?(?= points? |${POINTS}(?:$| ?[+/,({]| plus| per ))`, "gi");
/** The same among the attacks: "claw (1)". In "claws (2)" it is their number. */
const FLAT_BLOW = new RegExp(`(?<=[a-rt-z] ?\\(|\\((?=\\d+ ?[a-z]))[1-9]\\d?(?=${POINTS}\\))`, "gi");

/** Terse blocks put unlabelled damage after a number, or after one of these fields. Each pattern is the field's own. */
const OWN_WORDS: Partial<Record<Field, RegExp>> = {
  morale: new RegExp(`^[a-z .]{3,24}\\([^)]*\\)|${OWN_NUMBER.source}`, "i"),
  level: /^[^,;]*/,
  move: /^(?:[\s,/]*(?:\d+(?![\dd]|\s(?!fly|swim|ft|feet)[a-z]{3})\s?(?:['"]|ft\.?|feet|m\b)?|[[(][^\])]*[\])]|fly(?:ing)?|swim(?:ming)?))*/i,
  save: /^[^,;]*/,
  alignment: /^\w*/,
};
const AFTER_NAME = /[a-z]{3}\s(?:\(|\+\d+\/)?(?:d )?$/i;
/** An attack on a line of its own, told by its bonus to hit: "Bite +10 (3d8)", "Pike. +4, reach 10 ft. Hit: 1d10". */
const ATTACK_LINE =
  /^[\p{L}\d @]{3,30}[-+]\d+ \(\d*d\d.*\)$|^(?:attacks?: )?([\p{L} ]{3,30}?)[-.: ]+\+\d.{0,80}?(?:hit: |to hit, )(\d*d\d\S*\b)/gimu;

/** `below` is the text under the block. */
export function readOffence(values: Values, below: string): Reading<PrintedOffence> {
  const [damage, labelled = ""] = [values.get("damage"), values.get("attacks")];
  const isUnlabelled = damage === undefined && findDamage(labelled, isDamageRange).length === 0;
  const stray = isUnlabelled ? (unlabelled(values) ?? attackLines(below)) : undefined;
  const attacks = `${withoutOptions(labelled)} ${stray ?? ""}`.trim();
  const blows = damage ? attacks.replace(ROLLED_COUNT, "") : attacks;
  const rolls = findDamage(damage ?? "");
  if (rolls.length === 0) rolls.push(...findDamage(blows, isDamageRange));
  const notes = rolls.flatMap((roll) => roll.notes);
  // A range that opens the attacks counts them. Any other may be damage.
  const left = differenceBy(findDamage(damage ? "" : blows), rolls, ({ start }) => start).find(({ start }) => start);
  if (left) notes.push(note("diceLeftOut", { value: blows.slice(left.start, left.end) }, "attacks"));
  if (stray) notes.push(note("unlabelledDamage", {}, "attacks"));
  const flats = [...(damage ? damage.matchAll(FLAT) : blows.matchAll(FLAT_BLOW))];
  if (!damage && flats[0]) notes.push(note("twoWays", { text: `(${flats[0][0]})` }, "attacks"));
  const all = sortBy([...rolls, ...flats.map(({ 0: dice, index: start }) => ({ dice, start }))], ["start"]);
  if (all.length === 0) notes.push(note(attacks || damage ? "noDice" : "missing", {}, "attacks"));
  return { found: { damage: all.map(({ dice }) => dice), attacks }, notes };
}

function attackLines(text: string): string {
  return [...text.matchAll(ATTACK_LINE)].map(([line, name, dice]) => (name ? `${name} (${dice})` : line)).join(", ");
}

function unlabelled(values: Values): string | undefined {
  const hasRoll = (clause = ""): boolean => findDamage(clause, (before) => AFTER_NAME.test(before)).length > 0;
  for (const [field, value] of values) {
    const own = OWN_WORDS[field] ?? (/^(?:ac|ascending|s?h[dp]|threshold|toHit)$/.test(field) && OWN_NUMBER);
    if (!own) continue;
    const clauses = value
      .replace(own, "")
      .replace(/^[\s,;.]+|\s(?:[a-z]\d{1,2}|nm)(?<!\s[dx]\d+)$/gi, "")
      .split(";");
    if (hasRoll(clauses[0])) return clauses.filter(hasRoll).join(";");
  }
  return undefined;
}
