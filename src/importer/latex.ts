import { foldAttackLists } from "./attack-lists.ts";

const SOURCE = /\\(?:begin|(?:sub)*section\*?|textbf|emph|[a-z]{0,4}frac)\{/;

/** Each pattern, and what takes its place. */
const MARKUP: [RegExp, string][] = [
  [/^%.*\n|(?<![\\\d])%.*/gm, ""],
  [/\\(?:(?:sub)*section|chapter)\*?\{([^{}\n]*)\}/g, "\n\n# $1\n\n"],
  // Commands whose arguments are no text.
  [/\\begin\{tab.*|\\multicolumn\{\d+\}\{[^{}\n]*\}/g, ""],
  [/\\begin\{[^{}\n]*\}(?:\[.{0,80}?\])?\n?/g, ""],
  [/\\(?:end|index|label|includegraphics|[hv]space)\*?(?:\[.{0,80}?\])?\{[^{}\n]*\}/g, ""],
  // A table's row ends at its two backslashes, and not at the end of its line.
  [/\n(?=[^&\n]{1,200}\\\\)(?<=&[^\\\n]{1,200}\n)/g, " "],
  [/\\\\(?:\[\w{1,9}\])?(?: *\\hline)? *\n?/g, "\n"],
  [/^ *&/gm, "||"],
  [/(?<!\\)&/g, "|"],
  [/^ *\\item ?\[(.{1,80}?)\]/gm, "$1"],
  [/^ *\\item\b/gm, "-"],
  [/\\[a-z]{0,4}frac\{(\d+)\}\{(\d+)\}/g, " $1/$2"],
  [/\\(?:text)?times/g, "x"],
  [/\\textplus/g, "+"],
  [/\\(?:text)?(?:minus|e[mn]dash)/g, "-"],
  // Any other command parts two numbers, so that they are marked and not read as one.
  [/~|\\[, ]|(?<=\d)[{}$]*(?:\\[a-z]+|\}\{)[{}$]*(?=\d)/gi, " "],
  [/\\[a-z]+\*?(?:\[[^[\]\n]{0,80}\])?|[{}$]/gi, ""],
];

/** Turns LaTeX source into the Markdown that the later stages know. Any other text is returned as it is. */
export function latexToText(pasted: string): string {
  if (!SOURCE.test(pasted)) return pasted;
  return foldAttackLists(MARKUP.reduce((text, [markup, plain]) => text.replace(markup, plain), pasted));
}
