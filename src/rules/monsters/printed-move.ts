/** House rulings: an old-school movement rate as one move, the metres that it covers in a round. */
import { DEFAULTS } from "../defaults.ts";

const METRES_A_FOOT = 0.3;
/** An unburdened man's 120' a turn. */
const NORMAL = 12;
/** Few creatures cover less than this in a turn, and few more in a round. */
const SLOW_FEET = 60;
/** A creature that flies or swims over this many times as fast as it walks does not walk. */
const CRAWLS = 3;
/** AD&D and Swords & Wizardry print tens of feet a turn. A greater number with no unit is in feet. */
const MOST_TENS = 48;
/** Few walk faster than this many tens, so a round number above it is in feet too. */
const FAST_TENS = 24;
const MOST = 999;

const RATE = /(?<![+\d]| -|\dd)(\d{1,4})(?!\d*d\d)\s?(m a move|'|"|ft|feet)?/gi;
const METRES = /(\d{1,4}(?:[.,]\d(?!\d))?)\s?m(?:et(?:re|er)s?)?\b(?! a move)/gi;
const MULTIPLE =
  /^(?:(half|twice|double)|(\d(?:\.\d+|\/\d)?) ?(?:x|times)|x ?(\d))? ?(?:as )?(?:an? )?(?:normal|standard|human|man)\b/i;
const MULTIPLES = new Map([
  ["half", 0.5],
  ["twice", 2],
  ["double", 2],
]);

export interface Move {
  metres: number;
  /** The rate allows another reading. */
  isGuess: boolean;
}

/** A translation prints 3 m for each 10', so its "36 m (12 m)" is 120' (40'). */
function withFeet(printed: string): string {
  return printed.replace(METRES, (_, rate: string) => `${Math.round(Number(rate.replace(",", ".")) / METRES_A_FOOT)}'`);
}

/** "120' (40')" gives the rate both a turn and a round. So does "120' (90')": no turning distance is that long. */
function isPaired(printed: string): boolean {
  const [, turn, round, closed] = /^(\d+)\D{0,5}\((\d+)('?\))?/.exec(printed) ?? [];
  const isLong = Boolean(closed) && Number(round) >= SLOW_FEET / 2 && Number(round) < Number(turn);
  return isLong || Math.abs(Number(turn) / 3 - Number(round)) < 2;
}

/** The unit of the first rate, which is feet for a number that is too great to be tens of feet. */
function unitOf(printed: string): string {
  const [, digits, unit] = [...printed.matchAll(RATE)][0] ?? [];
  const rate = Number(digits);
  return unit ?? (rate > MOST_TENS || (rate > FAST_TENS && rate % 5 === 0) ? "'" : "");
}

/**
 * Most games print feet a turn, which is three times as far as a round's; Basic Fantasy prints feet a round. A source
 * keeps to one, so this is decided once for all of its rates: by the round, if most are slow and hardly any
 * is a man's 120'.
 */
export function isByTheRound(rates: string[]): boolean {
  const inFeet = rates.map(withFeet).filter((rate) => /^[1-9]/.test(rate) && /^['f]/i.test(unitOf(rate)));
  const slow = inFeet.filter((rate) => Number.parseInt(rate) < SLOW_FEET && !isPaired(rate));
  const fast = inFeet.filter((rate) => Number.parseInt(rate) >= 2 * SLOW_FEET);
  return slow.length * 2 > inFeet.length && fast.length * 10 < inFeet.length;
}

function metresOf(rate: number, unit: string, byTheRound: boolean): number {
  if (/^[m"]/i.test(unit) || (!unit && rate <= MOST_TENS && !byTheRound)) return rate;
  // Whatever moves at all covers a metre.
  return Math.max(Math.sign(rate), Math.round((byTheRound ? rate : rate / 3) * METRES_A_FOOT));
}

/** `isKnown` says that the game is known, so that `byTheRound` is no guess. */
export function printedMove(text: string, byTheRound: boolean, isKnown: boolean): Move {
  const printed = withFeet(text);
  const multiple = MULTIPLE.exec(printed);
  if (multiple) {
    const [times = 1, over = 1] = (multiple[2] ?? multiple[3] ?? "1").split("/").map(Number);
    const factor = MULTIPLES.get(multiple[1]?.toLowerCase() ?? "") ?? times / (over || 1);
    return { metres: Math.round(NORMAL * factor), isGuess: true };
  }
  const rates = [...printed.matchAll(RATE)];
  const [first, unit] = [rates[0]?.[1], unitOf(printed)];
  if (!first)
    return /^(?:nil|none|immobile)/i.test(printed)
      ? { metres: 0, isGuess: false }
      : { metres: DEFAULTS.move, isGuess: true };
  // B/X's adventures print only the bracket of "180' (60')".
  const isRound = /^\(\d+'\)$/.test(printed) || (byTheRound && !isPaired(printed) && (unit !== "" || isKnown));
  const [walk = 0, ...others] = rates.map(([, rate, own = unit]) => metresOf(Number(rate), own, isRound));
  const fastest = Math.max(0, ...others);
  const crawls = fastest > CRAWLS * walk;
  const mayBeRound = isRound || Number(first) < SLOW_FEET || printed !== text;
  // With no unit, "20" may be feet or tens of feet, and "60" feet a turn or a round.
  const isBare = /^\D*[1-8]0\b(?! ?['"(a-z])/i.test(printed);
  const isOpen = (isBare || (/^['f]/i.test(unit) && mayBeRound)) && !isPaired(printed) && !isKnown;
  return { metres: Math.min(crawls ? fastest : walk, MOST), isGuess: crawls || (isOpen && walk > 0) };
}
