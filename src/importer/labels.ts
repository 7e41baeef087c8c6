/** What may follow a label that has no colon. It keeps "the armor of" and "morale is low" out of stat blocks. */
const NUMBER = /^[-+[(<]?\s?\d/;
const ANYTHING = /^[^,.;)]/;
const NOTHING = /^(?!)/;
const ARMOUR = /^(?:[-+[(]?\s?\d|(?:n\/a|as|like|none|unarmou?red|leather|chain|plate|varies|variable)\b)/i;
const BULK = /^(?:[-+[(<d]?\s?\d|n\/?a\b|varies|variable)/i;
const PACE =
  /^\(?(?:\d|levitate|(?:fly|fl|swim|sw|burrow|climb|as|nil|none|standard|normal|human|near|double near)\b)/i;
const SPIRIT = /^(?:\+?\d|[a-z]+\s\(\d|n\/a|nil|none|-)/i;
const BLOWS = /^(?!(?:for|do|does|doing|dealing|at|with|and|or|of|to|per|each|is|are|the|in|on)\b)[[(+]?\w/i;
const HARM =
  /^(?:\(?d?\d|(?:by|as|per)\s+w(?:ea)?po?n|w(?:ea)?po?n|varies|variable|special|nil|none|see\b|[a-z]+\s\(?\d*d\d|[a-z ]{3,20} or \d+[-d]\d)/i;
const SAVES = /^(?:as\b|[a-z-]{0,12}\s?:?\s?\d|n[mh]\b|normal|see\b|by\b)/i;

/** A value that names no special ability. A bare number is a saving throw, in a column such as "Spells". */
export const NO_SPECIAL = /^\W*(?:none|nil|no|false|n\/a|standard|\d+)?\W*$/i;

/**
 * Each field with its spellings and what must follow. A space stands for any gap, a wrapped line included, and a full
 * stop is optional. Where one spelling begins another, the longer comes first.
 */
const VOCABULARY = [
  ["name", "(?:(?:monster|creature)\\x20)?name|monster|creature", NOTHING],
  ["scale", "ac scale", NOTHING],
  ["worn", "worn armou?r", NOTHING],
  ["data", "iron threshold data", NOTHING],
  ["mode", "(?:thold|threshold) mode", NOTHING],
  ["bestAttack", "best attack", NOTHING],
  ["ac", "d?ac/aac", NUMBER],
  ["ascending", "aac|ascending (?:ac|armou?r class)", NUMBER],
  ["descending", "dac|descending (?:ac|armou?r class)", NUMBER],
  ["ac", "ac(?=\\s[^,;\\n]{1,30}[,;]\\shd\\b)", ANYTHING],
  ["ac", "ar?mou?r class|armou?r|a.c.", ARMOUR],
  ["ac", "(?<=^|[;,)\\d]\\s)def(?:en[cs]e)?(?=:?\\s(?:\\d|as\\b|leather|chain|plate))", ARMOUR],
  ["shd", "s-?.h.d.|super(?:natural)?-? ?(?:hit dic?e|hd)", NUMBER],
  ["shp", "s-?.h.p.|super(?:natural)?-? ?(?:hit points|hp)", NUMBER],
  ["threshold", "t[-'/]?.hold|(?:damage |dmg )?thresh(?:h?old)?", NUMBER],
  ["hd", "hit(?: |-)?dic?e|h.d.", BULK],
  ["hp", "hit(?: |-)?points?|hp'?s|(?<!\\d/|per\\s)h.p.|htk|hits(?=:)", NUMBER],
  ["xp", "(?:challenge level|level|cl|hde) ?/ ?x.p.(?: value)?|x.p.(?: value)?|exp|experience(?: points)?", NUMBER],
  ["challenge", "challenge level|hde|cl", NUMBER],
  ["level", "level|lvl?", NUMBER],
  ["combatDice", "combat dice", NOTHING],
  ["baseAttack", "base attack", NOTHING],
  ["baseDefense", "base defen[cs]e", NOTHING],
  ["health", "health", NOTHING],
  ["saveBonus", "save bonus", NOTHING],
  ["attacksPerRound", "attacks a round", NOTHING],
  ["staticDie", "static die", NOTHING],
  ["might", "might", NOTHING],
  ["rank", "rank", /^(?:[abc]|god)\b/i],
  ["toHit", "thac[0o]|(?:attack|to hit) ac ?0|attack bonus|to(?: |-)hit(?=:)|b?ab|bhb", BULK],
  [
    "special",
    "sp(?:ecial|ec.|.) (?:attacks?(?:/defen[cs]es?)?|defen[cs]es?|abilit(?:y|ies)|qualities)|attack/defen[cs]e modes",
    ANYTHING,
  ],
  ["special", "(?<=^|[;,.]\\s)special|(?<=[;,]\\s)s[adpq]", ANYTHING],
  ["special", "special|sa|sd|sp|abilities|spells|notes?|immunities|psionics?(?: ability)?", NOTHING],
  ["damage", "(?:damage|dmg|dam.) ?(?:[/\\\\]|per) ?(?:attacks?|at[tk]?)|attacks?/damage|damage", HARM],
  [
    "damage",
    "dmg.|dam.|^dg|dg(?!\\t)|(?<=[;,]\\s|\\t)dm|(?<=[;,]\\s|^|at:? ?\\d\\s)d(?=[:\\s])(?!:? \\d+, co?n?:? \\d)",
    HARM,
  ],
  [
    "attacks",
    "(?:no.|number|#) ?(?:of )?(?:attacks?|atts?|atks?|at)|(?:melee|ranged) at(?:tacks|k)|attack forms|attacks? (?:and|&) damage|(?:melee|missile|ranged)(?=:)",
    ANYTHING,
  ],
  ["attacks", "atts?.|atks?.|attk|attacks?|(?<=[;,]\\s|^)at(?=:|\\s\\d\\b|\\s[a-z]+,\\sdmg)", BLOWS],
  ["move", "movement(?: rate)?|move|mov|mv.|speed|spd", PACE],
  ["otherMove", "(?<=^\\t?)(?:fly|flying|swim|swimming|burrow)(?=:\\s?\\d|:$)", NOTHING],
  ["scores", "(?<=^|[;,.:]\\s)s(?:tr?)?(?=:?\\s[\\d/]+,?\\s(?:i|int?|dex|con|wis):?\\s\\d)", NUMBER],
  ["save", "saving throws?|sav|saves? as|saves?|sv.|(?<=[;,]\\s)s(?=:\\s[a-z])|st(?=:|\\s\\d)", SAVES],
  ["morale", "morale|m.l.|mor|mrle?|(?<=\\bs(?:v|ave)?:?\\s[a-z]{1,2}\\d{0,2}[;,]\\s)m(?=:?\\s\\d)", SPIRIT],
  [
    "appearing",
    "(?:no.|number|#) ?(?:appearing|app?.|encountered|enc.)|(?:dungeon |wilderness )?enc(?=:)|(?:n.a.|(?<=[;,]\\s)no.)(?=:?\\s\\d)",
    ANYTHING,
  ],
  ["alignment", "alignment|align|al(?=:|\\s(?:[lnc][gne]?|law\\w*|neutral|chao\\w*|any)\\b)", ANYTHING],
  ["treasure", "treasure type|hoard class|tt|hc|trs", ANYTHING],
  ["treasure", "treasure|loot|hoard", /^(?:\d|[a-z]\b|nil|none|type|individual|see\b)/i],
  ["size", "size|sz", /^(?:\d|[tsmlhg]\b|tiny|small|medium|man|large|huge|gigantic|gargantuan)/i],
  ["frequency", "frequency|freq(?=:)|rarity", ANYTHING],
  ["species", "species", ANYTHING],
  ["type", "^type", NOTHING],
  ["environment", "^environment", NOTHING],
  ["climate", "climate(?: ?/ ?terrain)?", ANYTHING],
  ["lair", "% ?(?:in )?lair|lair (?:probability|chance)", ANYTHING],
  ["resistance", "magic resistance|mr(?=:?\\s\\d)", ANYTHING],
  ["intelligence", "intelligence|int(?=:?\\s(?:\\d|[a-z-]+(?:;|\\s\\(\\d)))", ANYTHING],
  ["initiative", "init", NUMBER],
  ["senses", "senses", ANYTHING],
] as const;

export type Field = (typeof VOCABULARY)[number][0];
/** The text of a block's fields, in the order printed. */
export type Values = Map<Field, string>;

const SPELLINGS = VOCABULARY.map(([, spellings]) => {
  const pattern = spellings.replaceAll(" ?", "\\s?").replaceAll(" ", "\\s+").replaceAll(".", "\\.?");
  return `(${pattern})`;
}).join("|");

/** A label may be glossed: "Armor Class (AC)", "SHD (Super HD)". */
const LABEL = `(?:${SPELLINGS})(?: \\((?:ac|s?h\\.?[dp]\\.?|ml|mv|t\\w*hold|super [a-z ]+)\\)| ?[[(][a-z][\\w&/ ]{0,11}[\\])](?=:))?`;

/** What follows an arrow is a side note, as in "SHD 1 <- Super HD". */
export const LABELS = new RegExp(`(?<![\\p{L}']|<- ?)${LABEL}(?![\\p{L}'])`, "gimu");
const WHOLE_LABEL = new RegExp(`^${LABEL}:?$`, "i");

/** The field that a match of `LABELS` names, and what must follow it. */
export function meaning(match: RegExpExecArray): { field: Field; fits: RegExp } {
  const [field, , fits] = VOCABULARY.find((_, index) => match[index + 1] !== undefined) ?? VOCABULARY[0];
  return { field, fits };
}

/** The field that a table's cell names, when the cell holds nothing else. */
export function fieldOf(cell: string): Field | undefined {
  const match = WHOLE_LABEL.exec(`${cell.replace(/:$/, "")}:`);
  return match ? meaning(match).field : undefined;
}

/** Whether a line or a cell opens with a label, known or not. */
export function isLabel(text: string): boolean {
  return /^[\p{L}%#][^:\t]{0,30}:/u.test(text) || (text.length < 30 && fieldOf(text) !== undefined);
}

/** A label without spaces, vowels or doubled letters, so that most typos and OCR errors still match. */
function skeleton(label: string): string {
  return label.toLowerCase().replace(/(?<!^)[aeiou]|[^a-z]|(.)(?=\1)/g, "");
}

const OFFENCE_LABELS = ["Attacks", "No. of Attacks", "Special Attacks", "Damage", "Damage/Attack", "Damage/Attacks"];
const LONG_LABELS = ["Armor Class", "Hit Dice", "Hit Points", "Movement", "Morale", ...OFFENCE_LABELS];
const BY_SKELETON = new Map(LONG_LABELS.map((label) => [skeleton(label), label]));

/** Corrects a misspelt label, such as "M orale" or "Armour Clas". Any other text is returned as it is. */
export function respelt(label: string): string {
  const meant = BY_SKELETON.get(skeleton(label));
  return meant && !fieldOf(label) ? meant : label;
}
