import { takeWhile } from "es-toolkit";
import { fieldOf } from "./labels.ts";

const MARKER = "[ \\t]*(?:[-–—*+•▶►▪●]|\\(?[1-9a-h][.)])[ \\t]+";
/** A whole run of spaces. Gaps that could share a long run would try every way to divide it. */
const GAP = "(?: +(?! ))?";
const CHOICE = "(?:choose|pick|one of|either)[a-z ]{0,20}";
/** An Attacks label or heading, with no more than their number or a choice. */
const HEAD = `^(?:#+ )?([*_]*attacks?)( \\(${CHOICE}\\))?([*_]{0,3}):?([*_]{0,3})${GAP}(\\d(?: or \\d)?)?(?: per round)?,?${GAP}(${CHOICE})?:?${GAP}`;
/** A bulleted or numbered line, with the indented lines under it, or an "or" between two. After a gap, it has dice. */
const ITEM = `\\n(?:\\n(?=or$|.*d\\d))?(?:${MARKER}.+(?:\\n[ \\t]+\\w.*)*|or(?=\\n\\n?${MARKER}))$`;
const LIST = new RegExp(`${HEAD}((?:${ITEM})+)`, "gim");
const NEXT_ITEM = new RegExp(`\\n+(?:${MARKER}|(?=or\\n))`);
const EMPHASIS = /(?<![\p{L}\d])[*_]+|[*_]+(?![\p{L}\d])/gu;
/** What opens one of several alternatives. */
const OPTION = /^(melee|ranged|missile|option \w|\w+ form): /i;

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
    const list = joined(own, gloss || choice ? " or " : ", ");
    const others = items.slice(own.length).map((item) => `\n${item}`);
    return `${label}${before}:${after} ${total ? `${total} (${list})` : list}${others.join("")}`;
  });
}

/** A sentence after an attack, or under it, is its rider. */
function joined(items: string[], divider: string): string {
  const options = items.map((item) => OPTION.exec(item)?.[1]);
  const attacks = items.map((item, at) => {
    const attack = item
      .replace(OPTION, "")
      .replace(NAME_STOP, "$1 - ")
      .replace(/(?<!\bvs?)\. +(?=\p{Lu})|\.?\n\s+/gu, " + ");
    return (at === 0 ? "" : options[at] && options[at] !== options[at - 1] ? " or " : divider) + attack.trim();
  });
  return attacks
    .join("")
    .replace(/\.?(?:,? or\b,?)+/g, " or")
    .replace(/\.(?=, |$)/g, "");
}
