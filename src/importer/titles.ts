import type { FoundName } from "./names.ts";
import { CELL, HEADING } from "./plain-text.ts";

const LONGEST_NAME = 70;
export const MOST_WORDS = 9;
/** Wrapped prose has longer lines than this. */
const SHORT_LINE = 20;
const COUNT =
  /^(?:[[({]?(?:\d*d\d+(?:\+\d+)?|\d+(?:-\d+)?)[\])}]?(?:\s?x\s|[.,:)]\s?|\s(?!hd$))|(?:an?|and|or|with|his|her|their|(?:two|three|four|five|six|seven|eight|nine|ten|twelve)(?!\s\w+ed\s))\s)\s*/i;
const TRAILING_COUNT = /\s(?:[[(]x?\s?[\dd+-]+[\])]|x\s?\d+|\d+d\d+)$/i;
const GAME =
  "(?:old[- ]school|os[er]|osric|a?d&d|b/?x|becmi|s&w|lotfp|swords (?:&|and) wizardry|labyrinth lord|basic fantasy|[0-5o]e)\\b";
/** A heading of a block's part, a page number, a tag or an address. */
export const NO_NAME =
  /^(?:stat(?:istic)?s?(?: block)?|(?:game|combat) stat\w+|values?|attributes?|combat|description|page \d+|\d*d\d+|[a-z]|\P{L}*|totals?|they|it)$|^=|^<.*>$|^aka |\||https?:/iu;
const TYPE = "(?:humanoid|undead|animal|beast|plant|monstrosity|construct|fiend|fey|aberration)";
const CREATURE_TYPE = `(?:tiny|small|medium|large|huge)(?:-size)? (?:${TYPE}|\\w+(?=-\\w+-))\\b`;
/** What is plainly no part of a name: a room's size or number, a game or source, a statistic, a key, a byline, a tagline. */
const CLUTTER = [
  /\s\d+(?:'| ?ft\.?)? ?x ?\d+(?:'| ?ft\.?)|(?: -|,) (?:room|area) \d+\w?(?=\W*$)/gi,
  new RegExp(
    `\\s?[[(][^()[\\]]*\\b(?:${GAME}|pp?\\.? ?\\d+|page|see|edit|from|campaign|turned)\\b[^()[\\]]*[\\])]`,
    "i",
  ),
  new RegExp(`(?:\\sfor(?: \\w+)?|, an?| -) ${GAME}.*`, "i"),
  /^(?:new monster|monster monday) ?- ?|^(?:\[[^\]]{0,20}monster\]|stat(?:s| block) for|") | (?:as (?:a )?|- new )monster$|\p{Emoji_Presentation}|¶/giu,
  /\s(?:(?:c[lr]|xp) ?\d.*|\d+ c[lr]$|(?:primary |combat )?(?:stats?|statistics|characteristics|stat block)(?=\W*$))/i,
  /^[^"]*[:=] ?"(?=[^"]*$)| by \p{Lu}\S+ \p{Lu}\S+$/gu,
  /^level \d+ (?=\S+ \S+ \S)/i,
  /, \p{Ll}+(?:ing|ed)(?: \p{Ll}+){2,}(?=\W*$)/u,
  new RegExp(`(?<=:) ${CREATURE_TYPE}(?=[;,] $)| \\(${CREATURE_TYPE}\\)`, "i"),
];
const CREDIT =
  /^(?:(?:art|illustration|\w+(?:ed|en|wn)) )?by |^from |\b\d\d?(?:[a-z]{2})?,? (?:\w+ )?(?:19|20)\d\d\b|[,/] (?:19|20)\d\d[-./\d]*$/;
const KIND = `(?:tiny|small|medium|large|huge)\\b.*[-,] ?(?:lawful|neutral|chaotic|any|unaligned)\\b|(?:(?:lawful|neutral|chaotic|good|evil) )+(?:\\S+ ){1,2}${TYPE}\\b|homebrew$|${CREATURE_TYPE}|${TYPE}(?: ?[/,] ?${TYPE})*$`;
/** A line that says what a monster is, which game it is for, or who made it and when. */
const SUBTITLE = new RegExp(`^(?:\\(.*\\)$|${KIND}|(?:(?:stats )?for )?${GAME}[^:]*$)|${CREDIT.source}`, "i");
const SENTENCE =
  /\s(?:is|are|was|were|has|have|can|may|will|that|which|their|they|these|it)\s|\s(?:the|an?|of|to|and)$/;
/** Under a title these say what the monster is: "Dragon", or a description that only lacks its full stop. */
const TYPE_LINE = /^(?:(?:small|medium|large|huge) )?(?:dragon|giant)$/i;
/** One row of several that each have a label and a value. */
const PAIR = /^[^\t]+\t[^\t]+$/;
const CAPTION = /^\p{Lu}\S*(?: \p{Ll}\S*){3,}$/u;

/** The two nearest lines that read as titles, looking back over any description. */
export function titles(before: string[]): FoundName[] {
  const lines = [...before];
  const found: FoundName[] = [];
  let isNearest = true;
  for (let index = lines.length - 1; index >= 0 && found.length < 2; index--) {
    if (isWrappedTitle(lines[index - 1] ?? "", lines[index] ?? ""))
      lines.splice(--index, 2, `${lines[index]} ${lines[index + 1]}`);
    const line = lines[index] ?? "";
    if (!/\p{L}/u.test(line)) continue;
    const isHeading = line.startsWith(HEADING);
    const text = isHeading ? line.slice(HEADING.length) : line;
    const over = lines[index - 1] || (lines[index - 2] ?? "");
    if (SUBTITLE.test(text) || (TYPE_LINE.test(line) && isTitle(over))) continue;
    if (CAPTION.test(line) && over.startsWith(HEADING)) continue;
    const cells = text.split(CELL).filter((cell) => cell && !NO_NAME.test(bareTitle(cell)));
    const above = lines[index - 1] ?? "";
    const standsAlone = !/[\p{L},]$/u.test(above) || above.length < SHORT_LINE || isTitle(above);
    const startsAfresh = standsAlone && !/^\p{Ll}/u.test(lines[index + 1] ?? "");
    const isField = /^[^:]{2,30}:\s?\S|\t[-+]?\d+(?:\t|$)/.test(text) || (PAIR.test(line) && PAIR.test(above));
    const fits = isHeading || ((isNearest || startsAfresh) && !isField && cells.every(isTitle));
    const name = fits && cells.length > 0 ? tidyTitle(cells.join(" ")) : null;
    if (name) found.push({ name, header: text, doubtful: !isHeading && (!isNearest || !standsAlone) });
    if (cells.length > 0 && !isField) isNearest = false;
  }
  return found;
}

/** A title that breaks after a comma, or inside a bracket. */
function isWrappedTitle(above: string, line: string): boolean {
  return /^\p{Lu}[^.:]{2,40}(?:,|\([^().:]*)$/u.test(above) && !/\s\p{Ll}{4}/u.test(above) && isTitle(line);
}

export function isTitle(text: string): boolean {
  if (text.length > LONGEST_NAME || text.split(" ").length > MOST_WORDS) return false;
  return ![/[.!?,;]["')]?$|\p{L}{4}[.!?] /u, SENTENCE, NO_NAME, SUBTITLE].some((sign) => sign.test(text));
}

/** Whether a name is a few plain words. */
export function isPlainName(name: string | null): boolean {
  return /^(?!.*\p{Ll}\p{Lu})(?:\p{L}[\p{L}'/-]*(?:,? |$)){1,4}(?:\+?\d+|\((?!\d+ \p{L}{3})[^()]{1,12}\))?$/u.test(
    name ?? "",
  );
}

/** A line without `CLUTTER`, or punctuation at its ends. */
export function bareTitle(text: string): string {
  const rest = CLUTTER.reduce((left, clutter) => left.replace(clutter, ""), text.slice(-400).replace(HEADING, ""));
  return rest.replace(/^[\s)\],;:.-]+|[\s([{,;:.=#•·/-]+$/g, "");
}

/** A name without its count ("2d4", "three"), its article or stray punctuation. */
export function tidyTitle(text: string): string | null {
  let name = bareTitle(text.replace(/\s+/g, " "))
    .replace(/^"([^"]*)"?$/, "$1")
    .replace(TRAILING_COUNT, "");
  while (COUNT.test(name)) name = name.replace(COUNT, "");
  return /\p{L}/u.test(name) ? name.slice(0, 2 * LONGEST_NAME) : null;
}
