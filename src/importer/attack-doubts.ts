/** What the GM should check in a block's attacks. Whatever was printed and not read is named. */
import { sumBy, uniq } from "es-toolkit";
import { isBlast, isForSomeHits, isPlainRider, isPresence } from "../rules/monsters/printed-abilities.ts";
import { type PrintedAttack, routinesOf } from "../rules/monsters/printed-attacks.ts";
import { type Note, note } from "./notes.ts";

/** Words that are no part of an attack's name. */
export const FILLER_WORD =
  "attacks?|round|for|doing|dealing|does|damage|dmg|d|points?|hp|of|each|either|all|by|an?|with|at|per|type";
/** With no dice, these words make a piece a sentence and not an attack. */
export const PROSE = /\b(?:due|there|will|is|are|never)\b|(?:\p{L}{2,}\P{L}+){4}\p{L}{2}/iu;
const HARMLESS = new RegExp(
  `^(?:${FILLER_WORD}|weapons?|and|plus|none|nil|na|hit|melee|as|or|to|und|oder|one|two|three|four)$`,
  "i",
);
/** A count that varies ("1-10", "3/2", "as in life"), or several ("2 (claws) or 1 (bite)", "1 slam (1d6 x 2)"). */
const OPEN_COUNT =
  /^\d+(?: ?(?:[-/]|to|or) ?\d+(?: [a-z]|\+?$)|d\d+ [a-z]+s\b| \([^()]*\) or \d)|^as (?!weapon)|^1 [^,]*d\d+ ?x ?[2-9]/i;
/** "1 bite per head" and "1d3 per Hit Die" are more than they say. */
const PER_SOMETHING = /\bper (?!r(?:ou)?n?d|turn|day|weapon|spell)(?:hit dic?e|\w+)/i;
/** "Club, bite or punch" may be one attack a round, or two. So may "club and/or bite", and "wolf: bite 2d4". */
const OPEN_LIST =
  /^[a-z ]+(?:\([^()]*\))?, [a-z ]+(?:\([^()]*\))?,? or [a-z]|and\/or|[a-z](?::| -) (?:\d )?[a-z]{3,} \(?\d*d\d/i;
/** In "1-3/1-3/1-6 + paralysis" the rider may follow every attack. */
const OPEN_RIDER = /^[^a-ce-z]*[/,][^a-ce-z]*(?:[+,]|plus) ?[a-z]{4}/i;
/** Beside a Damage field, dice that open any of the attacks are its count. */
const ANY_ROLLED_COUNT = /(?:^|or |, )\d*d\d+(?: |$)/i;
/** Signs of a count that was not read: "claws [2]", "both fists", "1d4 each". */
const LOST_COUNT = /(?<![a-z] ?)[([]\d[)\]]|[([]\d[,\]]|\b(?:both|pair|each)\b/i;
/** A bow among blades may be an alternative. */
const BOW = /(?:bow|sling)\b/i;
/** More may be another number, such as a THAC0 in a column called "Atk". */
const MANY_BLOWS = 8;

/** The two fields, their dice and their sentences, the attacks read for a round, and the number stated or else 0. */
type Printed = Record<"attacks" | "damage", string> &
  Record<"dealt" | "prose", string[]> &
  Record<"blows" | "count", number>;

export function attackDoubts(found: PrintedAttack[], printed: Printed): Note[] {
  const { attacks, damage, dealt, prose } = printed;
  const riders = found.flatMap((attack) => attack.riders);
  const read = [...found.flatMap(({ name, damage }) => [name, damage]), ...riders].join().toLowerCase();
  const words = `${attacks} ${damage}`.match(/(?<![\d\p{L}])\p{L}{2,}/gu) ?? [];
  const unread = words.filter((word) => !HARMLESS.test(word) && !read.includes(word.toLowerCase().slice(0, 3)));
  const uses = (dice: string): number =>
    sumBy(found, ({ damage, count }) => (damage === dice ? count : 0)) + riders.join().split(dice).length - 1;
  const value = dealt.find((dice) => uses(dice) < dealt.filter((each) => each === dice).length);
  const isShared = dealt.length === 1 && found.filter((attack) => attack.damage === dealt[0]).length > 1;
  const [text] = PER_SOMETHING.exec(`${attacks} ${damage}`) ?? (isShared ? dealt : []);
  const unusual = found.map(({ name }) => name).filter((name) => isBlast(name) || isPresence(name));
  return [
    prose.flatMap((text) => (text ? note("noAttack", { text }, "attacks") : [])),
    value && note("diceNotRead", { value }, "attacks"),
    text && note("twoWays", { text }, "attacks"),
    unread.length > 0 && !prose.some(Boolean) && note("wordsNotRead", { text: uniq(unread).join(" ") }, "attacks"),
    unusual.map((text) => note("noBlow", { text }, "attacks")),
    riders.flatMap((text) =>
      isPlainRider(text) ? [] : note(isForSomeHits(text) ? "riderTold" : "riderRead", { text }, "attacks"),
    ),
    riders.length === 1 && found.length > 1 && OPEN_RIDER.test(damage) && note("lastRider", {}, "attacks"),
    isCountOpen(found, printed) && note("attackCount", {}, "attacks"),
  ].flatMap((each) => each || []);
}

function isCountOpen(found: PrintedAttack[], { attacks, damage, blows, count }: Printed): boolean {
  const isOpen = OPEN_COUNT.test(attacks) || OPEN_LIST.test(attacks) || (!!damage && ANY_ROLLED_COUNT.test(attacks));
  // In "2 (sword or bow)" the count may be each alternative's.
  const isMiscounted = (count > 0 && blows > 0 && blows !== count) || (count > 1 && !!found[1]?.routine);
  const isLost = found.every((attack) => attack.count === 1) && LOST_COUNT.test(attacks);
  const hasBow = routinesOf(found).some((routine) => routine[1] && routine.some(({ name }) => BOW.test(name)));
  // The dice of "bite, 2 claws" may be printed in another order.
  const isSplit = found.some(
    ({ name, routine }, at) => name && name === found[at + 1]?.name && routine === found[at + 1]?.routine,
  );
  return isOpen || blows > MANY_BLOWS || isSplit || isLost || hasBow || isMiscounted || found.some(isStray);
}

/** A piece that may be no attack: it is blank, it holds a sentence or a count, or it gives the dice of another's rider. */
function isStray({ name, damage, riders }: PrintedAttack, _: number, all: PrintedAttack[]): boolean {
  if (!name) return !damage && riders.length === 0 && all.length > 1;
  return (
    PROSE.test(name) || /\b(?:x|twice)\b/i.test(name) || (!!damage && all.some((each) => each.riders.includes(name)))
  );
}
