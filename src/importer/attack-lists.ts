/** Attacks that are printed one to a line, joined as a book would print them. */
import { takeWhile } from "es-toolkit";
import { fieldOf } from "./labels.ts";

const MARKER = "[ \\t]*(?:[-–—*+•▶►▪●]|\\(?[1-9a-h][.)])[ \\t]+";
/** A whole run of spaces. Gaps that could share a long run would try every way to divide it. */
const GAP = "(?: +(?! ))?";
const CHOICE = "(?:choose|pick|one of|either)[a-z ]{0,20}";
const CHOICE_LABEL = new RegExp(CHOICE, "i");
/** An Attacks label or heading, with no more than their number or a choice. */
const HEAD = `^(?:#+ )?([*_]*attacks?)( \\(${CHOICE}\\))?([*_]{0,3}):?([*_]{0,3})${GAP}(\\d(?: or \\d)?)?(?: per round)?,?${GAP}(${CHOICE})?:?${GAP}`;
/** A bulleted or numbered line, with the indented lines under it, or an "or" between two. After a gap, it has dice. */
const ITEM = `\\n(?:\\n(?=or$|.*d\\d))?(?:${MARKER}.+(?:\\n[ \\t]+\\w.*)*|or(?=\\n\\n?${MARKER}))$`;
const LIST = new RegExp(`${HEAD}((?:${ITEM})+)`, "gim");
const NEXT_ITEM = new RegExp(`\\n+(?:${MARKER}|(?=or\\n))`);
const EMPHASIS = /(?<![\p{L}\d])[*_]+|[*_]+(?![\p{L}\d])/gu;
/** What opens one of several alternatives. */
const OPTIONS = "(?:melee|ranged|missile|option \\w|(?:in )?\\w+ form|as an? \\w+): ";
const OPTION = new RegExp(`^${OPTIONS}`, "i");
const NEXT_OPTION = new RegExp(`(?:[,;.]| or|(?<=\\))) (?=${OPTIONS})`, "i");
/** Lines with no bullets that each start afresh and have dice, so that none is a wrapped part of another. */
const WHOLE_ROWS = new RegExp(`^ ?(\\d)?(${CHOICE}:?)?\\n?((?:\\n(?:\\p{Lu}|\\d \\p{L}).*\\dd\\d.*){2,})\\s*$`, "u");

/** A full stop or a colon between an attack's name and its dice. */
const NAME_STOP = /^((?:(?!d\d)[^.:]){1,40})[.:] /;

/** Puts a list of attacks on its label's line, as a book would print it. Nested data is left to its parser. */
export function foldAttackLists(text: string): string {
  return text.replace(LIST, (whole: string, ...groups: (string | undefined)[]) => {
    const [label = "", gloss, before = "", after = "", total, choice, lines = ""] = groups;
    const items = lines
      .split(NEXT_ITEM)
      .slice(1)
      .map((item) => item.replace(EMPHASIS, ""));
    const own = takeWhile(items, (item) => OPTION.test(item) || !fieldOf(item.replace(/:[^]*/, "")));
    const isData = !lines.includes("**") && own.some((item) => /^["'{]|^ *\p{Ll}\w*:| # /mu.test(item));
    if (isData || !/d\d/.test(own.join())) return whole;
    const others = items.slice(own.length).map((item) => `\n${item}`);
    return `${label}${before}:${after} ${joined(own, total, Boolean(gloss ?? choice))}${others.join("")}`;
  });
}

/** The lines under an Attacks `label`, if each is an attack though it has no bullet. */
export function attackRows(label: string, lines: string): string | undefined {
  const [, total, choice, rows] = WHOLE_ROWS.exec(lines) ?? [];
  const items = (rows ?? /^\n(?:.+:|- )[^]*/.exec(lines)?.[0])?.trim().replace(/^- /gm, "");
  const isChoice = choice !== undefined || CHOICE_LABEL.test(label);
  return items && joined(items.split(rows ? "\n" : /(?<=[\d)]|each)\n(?=.)/), total, isChoice);
}

/** "Wolf form: bite; human form: sword" is "bite or sword". */
export function withoutOptions(line: string): string {
  return OPTION.test(line) ? joined(line.split(NEXT_OPTION)) : line;
}

/** A sentence after an attack, or under it, is its rider. */
function joined(items: string[], total = "", isChoice = false): string {
  const options = items.map((item) => OPTION.exec(item)?.[0]);
  const attacks = items.map((item, at) => {
    const attack = item
      .replace(OPTION, "")
      .replace(NAME_STOP, "$1 - ")
      .replace(/(?<!\bvs?)\. +(?=\p{Lu})|\.?\n\s+/gu, " + ");
    return (
      (at === 0 ? "" : isChoice || (options[at] && options[at] !== options[at - 1]) ? " or " : ", ") + attack.trim()
    );
  });
  const list = attacks
    .join("")
    .replace(/\.?(?:,? or\b,?)+/g, " or")
    .replace(/\.(?=, |$)/g, "");
  return total ? `${total} (${list})` : list;
}
