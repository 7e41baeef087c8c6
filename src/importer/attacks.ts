import { intersection, sumBy, uniq } from "es-toolkit";
import { isDefence, printedEffect } from "../rules/monsters/printed-abilities.ts";
import { type PrintedAttack, routinesOf } from "../rules/monsters/printed-attacks.ts";
import { attackDoubts, FILLER_WORD, PROSE } from "./attack-doubts.ts";
import { type PrintedDamage, findDamage, isDamageRange, POINTS, ROLLED_COUNT } from "./damage.ts";
import { unbracketed } from "./extent.ts";
import type { Reading } from "./notes.ts";

type Part = PrintedAttack & { counted: boolean };

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/** A number that is part of a weapon's name: "2-handed", "2H", "10 ft". */
const MEASURE = "\\d*(?:-[a-z]|h\\b|'| ?(?:ft|foot|handed)\\b)";
const COUNT = new RegExp(
  `^(?:(\\d\\d?)(?:\\s?(?:-|to)\\s?\\d+)?|(${NUMBER_WORDS.join("|")})\\b)(?!\\d|${MEASURE})\\s?(?:x(?![a-z])|(?<=\\d)x)?`,
  "i",
);
const TIMES = /\(?(?<![a-z])x\s?(\d{1,2})\b\)?/i;
/** After a plural with no count, a number in brackets is the count: "claws (2)". */
const PLURAL_COUNT = /(?<=^\uE000?[a-z -]+[a-rt-z]s ?)\((\d\d?)\)/i;
/** A count beside the dice: "claw (2 attacks, 1d8)", "claw - 1d8 - 2 per round". */
const COUNT_BESIDE = /(?<=[(,] ?| - )([2-9])(?: attacks| times| per round|\/round)/i;
const FLAT_BLOW = new RegExp(`\\((\\d+)${POINTS}\\)`, "i");
/** It is looked for with brackets masked. After one, a GM may type the Spanish or German "or" and "and". */
const DIVIDER =
  /[,;&]|(?<!\d x )\+|\/(?!\s?(?:r(?:ou)?n?d|turn|day)\b|(?<=\d\/)\d+$)|\b(?:and\/or|or|and|plus)\b|(?<=_ )(?:o|oder|y|und)\b/gi;
const PLUS = /^(?:\+|plus)$/i;
const FILLER = new RegExp(
  `[-+]\\d+(?:\\sto\\shit)?|\\b(?:${FILLER_WORD}|see below|n[mh]|[a-z]\\d+)\\b|(?!\\d${MEASURE})[^\\p{L}\\s'-]`,
  "giu",
);
const NO_ATTACK = /^(?:none|nil|na|special|see below|varies|variable|same|-)?$/i;
const EFFECT =
  /poison|venom|paraly|petrif|^stone$|disease|drain|save|charm|swallow|stun|blind|special|constrict|rot\b|fear|sleep/i;
/** Stands in for a damage expression, so that its signs and digits are not taken for dividers and counts. */
const DICE = "\uE000";
/** A bonus to hit between an attack's name and its dice: "bite +3 melee (1d8)", "bite +3, 1d8". */
const TO_HIT = /(?<=[a-z]) (?:[@-] )?[-+]\d+(?: melee| ranged| missile|(?: to hit)? ?[,/] ?(?=\uE000))/gi;
/** Where a comma was left out: "2 claws (1d3) 1 bite (1d6)". */
const NO_COMMA = /(?<=\uE000\)) (?=\d+ [a-z ]+\(\uE000)/gi;
/** Commas that part no attacks: "2 claws, 1d4 each", and one that joined a line ending in "or" to the next. */
const IDLE_COMMA = /,(?= \uE000(?!\/))(?<=(?:^|\uE000[^,]*, )[^,\uE000]*[a-z],)|(?<=\bor),/gi;
/** What follows the dice in "bite (1d6 + poison)". */
const RIDER_IN_BRACKET = /(?:\uE000|\(\d+(?= ?\+))[^()+,;]*?(?:([+&]|plus|and)|[,;])((?:[^()]|\([^()]*\))+)\)/;
const NEXT_RIDER = / \+ (?!sav)(?=\p{L})/iu;
/** Not dividers: a bonus to hit, and the "or" of "save or die". */
const NO_DIVIDER = /^(?:\+\d+(?:\sto\shit|\s?[(\uE000,]|$)|or\s(?:die|be\b))/i;

/** The number of all the attacks: "3 (claw, claw, bite)" or "+6 x2", but not "2 (claws) or 1 (bite)". */
const TOTAL =
  /^(?:\+\d+ ?x ?)?(\d\d?)(?:\sor\s\d+|\/1)?\s?(?:$|[,:;(](?!\s?\d*d\d|\d+-\d|[^()]*\) or \d)|(?:attacks,? |(?<= )(?=\d*d\d))(?=\S+\d\/\d)| (?=([a-z]+)\/\2))/i;
/** "3 (claw, claw, bite) or 1 (spit)" opens with a list that needs no count. */
const LISTED_ROUTINE = /^\d+ \(([^()]*,[^()]*)\)(?= or \d)/;
/** Names, and then dice for each: "claw/claw/bite (1d4/1d4/2d6)". */
const NAMES_THEN_DICE = /^([^()]*[a-z] ?[,/][^()]*[a-z]) \(?(\d*d\d[\d+-]*(?: ?\/ ?\d*d\d[\d+-]*)+)\)?$/i;

/** Joins what the Attacks field says (names and counts) to what the Damage field says (dice and riders). */
export function readAttacks(attacks: string, damage = ""): Reading<PrintedAttack[]> {
  const [, names, dice] = NAMES_THEN_DICE.exec(attacks) ?? [];
  if (names && !damage && !/\dd\d/i.test(names)) return readAttacks(names, dice);
  const total = TOTAL.exec(attacks);
  const shift = (total ?? (damage ? ROLLED_COUNT.exec(attacks) : null))?.[0].length ?? 0;
  const listed = total
    ? attacks.slice(shift).replace(/\)[^)]*$/, "")
    : attacks
        .slice(shift)
        .replace(LISTED_ROUTINE, "$1")
        .replace(/^(\d) or (?=\d [a-z])/i, "$1-");
  const rolls = findDamage(listed, (before) => isDamageRange(attacks.slice(0, shift) + before));
  const { parts: named, prose } = readParts(listed, rolls);
  const damageRolls = findDamage(damage);
  const { parts, prose: more } = readParts(damage, damageRolls, true);
  // In "1d6 or by weapon", the dice are the weapon's.
  const rolled = parts.filter(
    ({ damage, name, routine }, at) => damage || !/^weapon/i.test(name) || routine === (parts[at - 1]?.routine ?? 0),
  );
  const joined = merge((rolled.length > 0 ? join(named, rolled) : named).map(withEffect));
  const [first] = joined;
  // "Two per round" is only a count. "3/2" is three attacks in two rounds.
  const isCount = damage && named.length === 1 && !named[0]?.name && !/\d\/\d/.test(attacks);
  const count = Number(total?.[1] ?? (isCount ? named[0]?.count : 0));
  if (first && count > 1 && joined.every(({ routine }, at) => at === 0 || routine > 0))
    first.count = Math.max(first.count, count);
  const blows = sumBy(routinesOf(joined)[0] ?? [], (attack) => attack.count);
  const dealt = (damageRolls.length > 0 ? damageRolls : rolls).map(({ multiplied }) => multiplied);
  const notes = attackDoubts(joined, { attacks, damage, dealt, prose: [prose, more], blows, count });
  return { found: first || !count ? joined : [{ name: "", count, riders: [], routine: 0 }], notes };
}

/** An attack that is only its effect, such as "paralysis", still brings it about. */
function withEffect(attack: PrintedAttack): PrintedAttack {
  const { name, damage, riders } = attack;
  return damage || riders.length > 0 || !printedEffect(name) ? attack : { ...attack, riders: [name] };
}

/** `prose` is the first piece that is a sentence or a defence. After it, only pieces with dice are attacks. */
function readParts(text: string, rolls: PrintedDamage[], isDamage = false): { parts: Part[]; prose: string } {
  let masked = text.replaceAll(DICE, " ").replace(/\bn\/a\b/gi, "nil");
  for (const { start, end } of rolls.toReversed()) masked = masked.slice(0, start) + DICE + masked.slice(end);
  const dice = rolls.map(({ multiplied }) => multiplied);
  const parts: Part[] = [];
  let [routine, routines, prose] = [0, 0, ""];
  const list = masked.replace(/[[\]]/g, "").replace(TO_HIT, " ").replace(NO_COMMA, ", ");
  for (const [divider, piece] of split(isDamage ? list : list.replace(IDLE_COMMA, ""))) {
    const own = dice.splice(0, piece.split(DICE).length - 1);
    const unmasked = (words: string, from: number): string => words.replace(/\uE000/g, () => own[from++] ?? "").trim();
    // In "nil + poison", the rider follows a blow that does no damage.
    if (parts.length === 0 && PLUS.test(divider)) parts.push(readPart("", [], isDamage));
    const last = parts.at(-1);
    const part = readPart(piece, own, isDamage);
    const isRider = last && !part.counted && followsHit(divider, piece, last);
    const isOr = /^o|or$/i.test(divider) && last !== undefined;
    const isWordy = !isRider && !/^\d+ x /.test(piece) && !EFFECT.test(piece) && PROSE.test(piece.replace(/\(.*/, ""));
    if (own.length === 0 && (prose || (!part.damage && (isWordy || isDefence(piece))))) {
      if (!prose && /^weapon/i.test(part.name))
        parts.push({ ...part, name: "weapon", routine: isOr ? ++routines : routine });
      prose ||= piece;
    } else if (isRider)
      for (const each of /\ball\b/i.test(masked) ? parts : [last]) each.riders.push(unmasked(piece, 0));
    else if (last?.damage && !last.name && divider === "/" && !part.damage && !part.counted && !isDamage)
      last.name = part.name;
    else if (part.damage || part.counted || !NO_ATTACK.test(part.name)) {
      // "1 bite or breath, 1 tail": an alternative with no count replaces only the attack before it.
      if (isOr) routines++;
      if (isOr && (part.counted || !last.counted)) routine = routines;
      const [, plus, aside = /\(([^()\uE000]+)\)/.exec(piece)?.[1] ?? ""] = RIDER_IN_BRACKET.exec(piece) ?? [];
      const isEffect = EFFECT.test(aside) || aside.includes(DICE) || (plus && /^(?!.*weapon).*\p{L}{4}/iu.test(aside));
      const riders =
        isEffect && !isDefence(aside.replace(/[,;].*/, ""))
          ? unmasked(aside, 1).replaceAll(";", ",").split(NEXT_RIDER)
          : [];
      // "3 (3d6/3d6/4d12)" lists the damage of each attack.
      const each = /\(\uE000(?:\/\uE000)+\)/.test(piece) && (!part.counted || part.count === own.length);
      if (each) parts.push(...own.map((damage) => ({ ...part, count: 1, damage, riders: [], routine })));
      else parts.push({ ...part, riders, routine: isOr ? routines : routine });
    }
  }
  return { parts, prose };
}

/** Whether a piece is a rider of the `last` attack: "+ paralysis", "and poison", ", 1d4/round". */
function followsHit(divider: string, piece: string, last: Part): boolean {
  const hasDice = piece.includes(DICE);
  if (divider === ",") return !piece.includes("(") && (hasDice ? /\/\s?r/i : EFFECT).test(piece);
  return /^(?:&|and)$/i.test(divider) ? !hasDice && Boolean(last.damage) && EFFECT.test(piece) : PLUS.test(divider);
}

/** Each piece of a list with the divider before it, leaving brackets whole. */
function split(text: string): [string, string][] {
  const pieces: [string, string][] = [];
  let [from, divider] = [0, ""];
  for (const { 0: found, index } of unbracketed(text).replace(/\(.*/, "").matchAll(DIVIDER)) {
    if (index === 0 || NO_DIVIDER.test(text.slice(index))) continue;
    pieces.push([divider, text.slice(from, index).trim()]);
    [from, divider] = [index + found.length, found];
  }
  return [...pieces.filter(([, piece]) => piece), [divider, text.slice(from).trim()]];
}

function readPart(piece: string, dice: string[], isDamage: boolean): Part {
  const unlabelled = piece.replace(/^[a-z]+:\s(?!\uE000)/i, "").replace(COUNT_BESIDE, " x$1");
  const text = unlabelled.replace(PLURAL_COUNT, isDamage && !dice[0] ? "$&" : " x$1");
  const count = COUNT.exec(text);
  const flat = isDamage && dice.length === 0 ? count?.[1] : FLAT_BLOW.exec(text)?.[1];
  const leading =
    isDamage && flat ? undefined : (count?.[1] ?? (count?.[2] && NUMBER_WORDS.indexOf(count[2].toLowerCase()) + 1));
  const rest = text.slice(count?.[0].length);
  const [times, words] = [TIMES.exec(rest)?.[1] ?? leading, rest.replace(TIMES, " ")];
  const [before = "", after = ""] = words
    .replace(/\([^()]*\)?/g, (aside) => (aside.includes(DICE) ? DICE : ""))
    .split(DICE);
  const aside = /\((?:or )?([a-z ]+)\)/i.exec(words)?.[1] ?? "";
  const names = [before, after, aside].map((each) => each.replace(FILLER, " ").match(/[^\s-](?:\S*[^\s-])?/g));
  return {
    name: names.find(Boolean)?.slice(0, 4).join(" ") ?? "",
    count: Math.max(1, Number(times ?? 1)),
    counted: Boolean(leading),
    damage: dice[0] ?? flat,
    riders: [],
    routine: 0,
  };
}

/** The first letters of each word, so that "claws" is "claw". */
function stems(name: string): string[] {
  return name.toLowerCase().match(/(?<!\S)\S{1,3}/g) ?? [];
}

function oneByOne(parts: Part[]): Part[] {
  return parts.flatMap((part) => Array.from({ length: part.count }, () => ({ ...part, count: 1 })));
}

function join(named: Part[], rolled: Part[]): PrintedAttack[] {
  if (!named.some(({ name }) => name)) return rolled;
  const blows = oneByOne(named);
  // "claw/claw/bite" with "1d4 x 2, 2d4".
  const isCounted = named.length > rolled.length && oneByOne(rolled).length === blows.length;
  if (isCounted && !rolled.some(({ name }) => name)) return join(blows, oneByOne(rolled));
  const byName = named.map(({ name }) => rolled.find((roll) => intersection(stems(roll.name), stems(name)).length));
  const spare = rolled.filter((roll) => !byName.includes(roll));
  // The dice are often printed only for the first alternative.
  const fits = (parts: Part[] = [], rolls: Part[] = []): boolean =>
    parts.length < oneByOne(parts).length && oneByOne(parts).length <= rolls.length;
  const isPerBlow =
    (fits(named, rolled) || fits(routinesOf(named)[0], routinesOf(rolled)[0])) &&
    !(rolled[0]?.name && byName.some(Boolean));
  const pair = (attack: PrintedAttack, roll: Part | undefined): PrintedAttack => {
    const effect = roll && !roll.damage && roll.name !== attack.name && EFFECT.test(roll.name) ? [roll.name] : [];
    const riders = [...attack.riders, ...(roll?.riders ?? []), ...effect];
    return { ...attack, damage: roll?.damage ?? attack.damage, riders };
  };
  // The last roll serves all that are left of its kind: "or 6 spikes", with "or 1d6".
  const lastRoll = ({ name }: Part): Part | undefined =>
    name === blows[rolled.length - 1]?.name ? rolled.at(-1) : undefined;
  if (isPerBlow) return blows.map((blow, at) => pair(blow, rolled[at] ?? lastRoll(blow)));
  const only = rolled.length === 1 && !rolled[0]?.name ? rolled[0] : undefined;
  const attacks = named.map((attack, at) =>
    pair(attack, byName[at] ?? spare.shift() ?? (attack.routine === 0 ? only : undefined)),
  );
  return [...attacks, ...spare.filter(({ damage, name }) => damage && name)];
}

/** "claw/claw/bite" is two claws and a bite. */
function merge(attacks: PrintedAttack[]): PrintedAttack[] {
  const merged: PrintedAttack[] = [];
  for (const { name, count, damage, riders, routine } of attacks) {
    const last = merged.at(-1);
    if (last?.name === name && last.damage === damage && last.routine === routine) {
      last.count += count;
      last.riders = distinct([...last.riders, ...riders]);
    } else merged.push({ name, count, damage, riders: distinct(riders), routine });
  }
  return merged;
}

/** Drops a rider that another contains, such as "hug" beside "2d6 hug". */
function distinct(riders: string[]): string[] {
  const said = uniq(riders).filter((rider) => !NO_ATTACK.test(rider));
  return said.filter((rider) => !said.some((other) => other !== rider && other.includes(rider)));
}
