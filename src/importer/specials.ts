import { partition } from "es-toolkit";
import { allowsSave, isDefence, printedEffect } from "../rules/monsters/printed-abilities.ts";
import { fieldOf, NO_SPECIAL } from "./labels.ts";
import { plainText } from "./plain-text.ts";
import { oneLine, type PrintedBlock } from "./read.ts";

/** A note under a block, with its wrapped lines: "Poison: Save or die." */
const NOTE = /^(\p{Lu}[\p{L}' -]{2,30})([:.]| -) (.+(?:\n[\p{Ll}\d(].*)*)/gmu;
/** The label of a note about the room, or about another creature. */
const NOT_ITS_OWN =
  /\b(?:trap|door|chest|fountain|altar|statue|pit|leader|chief|chieftain|king|queen|young|cub|pup|hatchling|spiderling)s?$/i;
/** A short line with no stop, after a blank line or a sentence, opens the next entry unless it heads this one's notes. */
const NEXT_TITLE =
  /(?<=^\n|\n\n|[.!?]\n)(?!.*(?:[Ss]pecial|SPECIAL|[Aa]bilit|[Tt]rait|[Aa]ttack|Combat))(?:\d+\w?\. )?\p{Lu}[^\n:.\t]{2,40}(?:\n(?![\p{Ll}(])|$)[^]*/u;
/** What follows the sentence with the save is dropped, unless it goes on to the dice, a failure or a death. */
const AFTER_SAVE = /(\b[Ss]av(?:e|ing)\b[^]*?(?<!\bvs)\.)\s(?=\p{Lu})(?![^.]*(?:\dd\d|fail|or die|fatal|lethal))[^]*/u;
/** The monster's own saves: "Saving throw 14", "save as a fighter". */
const OWN_SAVE = /^\s*(?:(?:gains? |has )?(?:an? )?\+\d|saving throw|save(?![^(]*\bor\b))/i;

/** A comma parts two specials, unless it is in brackets or the first one's save follows it. */
const DIVIDER = /(?:;|,(?! (?:sav|\d|or\b|and\b|must|victim|target)))(?![^()]*\))/i;

/** A longer passage is a description, whose words say too many things to be read as one ability. */
const LONGEST = 300;

function isAttack(words: string): boolean {
  return words.length <= LONGEST && allowsSave(words) && !OWN_SAVE.test(words) && !isDefence(words);
}

/** After a full stop, the words must tell of an attack, or they are any two sentences. */
function notesIn(text: string): string[] {
  return [...text.matchAll(NOTE)].flatMap(([, name = "", sign, rest]) => {
    if (NOT_ITS_OWN.test(name)) return [];
    const words = `${name}: ${rest}`;
    const tellsOfAttack = allowsSave(words) || printedEffect(words) || /\dd\d/.test(words);
    return (sign === "." ? tellsOfAttack : [undefined, "special"].includes(fieldOf(name))) ? words : [];
  });
}

/** The text under a block, up to the next heading. A copied monster has its abilities in its line of data. */
function textUnder({ around, extras }: PrintedBlock): string {
  return extras ? "" : around.below.replace(/^# [^]*/m, "").replace(/^[.,;)\] ]+/, "");
}

/** What belongs with a block: the sentences attached to it, and the paragraphs of notes before the next title. */
export function notesUnder(block: PrintedBlock): string {
  const paragraphs = textUnder(block).replace(NEXT_TITLE, "").split("\n\n");
  const isOwn = (text: string, at: number): boolean =>
    (at === 0 && /^\n?\p{Lu}/u.test(text)) || notesIn(text).length > 0;
  return paragraphs.filter(isOwn).join("\n").trim();
}

/** The special attacks with a save, from the Special field and the notes under the block, and whether others remain. */
export function specialsOf(block: PrintedBlock): { text: string; hasOthers: boolean } {
  const listed = block.values.get("special")?.split(DIVIDER) ?? [];
  const own = notesUnder(block);
  const notes = notesIn(own).map((words) => words.replace(AFTER_SAVE, "$1"));
  const [attacks, others] = partition([...listed, ...notes], isAttack);
  const unread = textUnder(block).replace(NOTE, (note) =>
    own.includes(note.trim()) && notesIn(note).length > 0 ? "" : note,
  );
  // A description may say more of a rider: "Its poison is lethal."
  const hasRider = printedEffect(`${block.attacks} ${block.values.get("damage")}`) && attacks.length === 0;
  const isTold = allowsSave(unread) || !!printedEffect(hasRider ? unread : own.replace(NOTE, ""));
  return {
    text: attacks.map((words) => oneLine(words.replaceAll(";", ","))).join("; "),
    hasOthers: others.some((words) => !NO_SPECIAL.test(words)) || isTold,
  };
}

export function listedSpecials(specials: string): string[] {
  return plainText(specials).match(/[^;\s](?:[^;]*[^;\s])?/g) ?? [];
}
