import { formulaText } from "../rules/dice/formula.ts";
import { endsInBracket } from "./extent.ts";
import { type Note, note } from "./notes.ts";

/** One printed damage expression, and where it lies. */
export interface PrintedDamage {
  dice: string;
  start: number;
  end: number;
  notes: Note[];
  /** The 10d6 of "1d6 x 10". With no multiplier, it is `dice`. */
  multiplied: string;
}

const USUAL_DICE = [4, 6, 8, 10, 12, 3, 20, 2, 100];

const ROLL = "(?<![\\d.]|[a-wyz])(?:(\\d{0,3})d(\\d{1,3}|%)|(\\d{1,3})\\s?(?:-|to)\\s?(\\d{1,3}))(?![\\dd])";
/** After a spaced sign, a number may start a new phrase and not be a modifier: "1d6 + 2 claws", "1d8 + 1 level". */
const NEW_THOUGHT =
  "\\s?(?:per\\b|/\\s?r|levels?\\b|x\\s|(?:(?:point|pt)s?\\.?\\s(?:of\\s)?)?(?:str|strength|con|constitution|dex|dexterity)\\b|(?!points|plus|pts)[a-z]{3,}s\\b)";
const MODIFIER = `(?:([-+]\\d{1,3})|\\s?([-+]\\s?\\d{1,3})(?!${NEW_THOUGHT}))(?![\\dd%]| levels?\\b|-\\d|\\s?to\\s?-?hit)`;
/** "Lose 1d6 Str" is no damage. In "Dmg 1d8 Str 17" the Strength is the next field. */
const OF_A_SCORE = " (?:points? of )?(?:str|strength|con|constitution)\\b(?!:? ?\\d| bonus)";
const EXPRESSION = new RegExp(`${ROLL}(?!${OF_A_SCORE})(?:${MODIFIER})?(?:\\s?x\\s?(10+)\\b)?`, "gi");
const NOT_DAMAGE =
  /^\s?(?:['"%]|(?:rounds?|rds?|turns?|days?|hours?|minutes?|weeks?|years?|feet|ft|gp|sp|levels?|times|targets|attacks|hd|appearing|to hit|in\s?\d|on\s\d*d)\b)/i;
/** "2-8 (2d4)" is one roll, written two ways. */
const TWO_WAYS = /^(?=.*-)(?=.*d)[-+\dd ]+\([-+\dd ]+$/i;

/** Every damage expression in a value. `ranges` says, from the text before it, whether "1-6" may be one. */
export function findDamage(text: string, ranges: (before: string) => boolean = () => true): PrintedDamage[] {
  const found: PrintedDamage[] = [];
  for (const match of text.matchAll(EXPRESSION)) {
    const [whole, count, sides, least, most, tight, spaced, times] = match;
    const [start, end] = [match.index, match.index + whole.length];
    const before = text.slice(0, start);
    if (NOT_DAMAGE.test(text.slice(end)) || /(?:\bon\s(?:an?\s)?|\(x\s?)$/i.test(before)) continue;
    if (!sides && !ranges(before) && !/^\/\d+-\d/.test(text.slice(end))) continue;
    const roll = sides ? printedDice(count, sides) : rangeDice(Number(least), Number(most));
    if (!roll) continue;
    const bonus = roll.bonus + Number((tight ?? spaced ?? "0").replace(/\s/, ""));
    const dice = formulaText({ dice: [{ count: roll.count, sides: roll.sides, sign: 1 }], bonus });
    const previous = found.at(-1);
    if (previous && text[end] === ")" && TWO_WAYS.test(text.slice(previous.start, end))) {
      Object.assign(previous, { end: end + 1 }, sides && { dice, multiplied: dice });
      continue;
    }
    const notes = USUAL_DICE.includes(roll.sides) || sides ? [] : [note("oddRange", { value: whole }, "attacks")];
    if (roll.count * roll.sides + bonus < 1) notes.push(note("twoWays", { text: whole }, "attacks"));
    if (times) notes.push(note("multiplied", { value: times }, "attacks"));
    const multiplied = dice.replace(/^\d+/, `${Math.min(roll.count * Number(times ?? 1), 100)}`);
    found.push({ dice, multiplied, start, end, notes });
  }
  return found;
}

/** The words that may follow damage that is a number and not a roll: "1 point of damage", "2 piercing". */
export const POINTS = "(?: ?(?:hp|points?|pts?|(?:of )?damage|dmg|each|blunt|[a-z]+ing))*";

/** Beside a Damage field, the dice of "1d4 rays" count the attacks. */
export const ROLLED_COUNT = /^\d*d\d+(?: |$)/i;

/** Among attacks, "1-4 tentacles" is a count; a range is damage in brackets or after the attack's name. */
export function isDamageRange(before: string): boolean {
  return endsInBracket(before) || /(?:[a-z]{3}(?<!and):?|\bd|[\d)]\/)\s?$/i.test(before);
}

type Roll = Record<"count" | "sides" | "bonus", number>;

function printedDice(count: string | undefined, sides: string): Roll | undefined {
  const roll = { count: Number(count || 1), sides: sides === "%" ? 100 : Number(sides), bonus: 0 };
  return roll.count > 0 && roll.count <= 100 && roll.sides > 1 ? roll : undefined;
}

/** The dice that AD&D writes as a range: 1-6 is 1d6, 2-8 is 2d4 and 2-5 is 1d4+1. */
function rangeDice(least: number, most: number): Roll | undefined {
  if (most <= least || least > 100) return undefined;
  if (most / least > 2 && USUAL_DICE.includes(most / least)) return { count: least, sides: most / least, bonus: 0 };
  for (let count = 1; count <= Math.max(least, 1); count++) {
    const sides = (most - least) / count + 1;
    if (USUAL_DICE.includes(sides)) return { count, sides, bonus: least - count };
  }
  return { count: 1, sides: most - least + 1, bonus: least - 1 };
}
