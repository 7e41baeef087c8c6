const SOURCE = /\\(?:begin|(?:sub)*section\*?|textbf|emph)\{/;

/** Each pattern, and what takes its place. */
const MARKUP: [RegExp, string][] = [
  [/(?<![\\\d])%.*\n?/g, ""],
  [/\\(?:(?:sub)*section|chapter)\*?\{([^{}\n]*)\}/g, "\n\n# $1\n\n"],
  // Commands whose arguments are no text.
  [/\\(?:begin\{tab.*|(?:begin|end|index|label|includegraphics|[hv]space)\*?(?:\[.{0,80}?\])?\{[^{}\n]*\})/g, ""],
  [/\\multicolumn\{\d+\}\{[^{}\n]*\}/g, ""],
  // A table's row ends at its two backslashes, and not at the end of its line.
  [/\n(?=[^&\n]{1,200}\\\\)(?<=&[^\\\n]{1,200}\n)/g, " "],
  [/\\\\(?: *\\hline)? *\n?/g, "\n"],
  [/^ *&/gm, "||"],
  [/(?<!\\)&/g, "|"],
  [/\\times\b/g, "x"],
  [/~|\\[, ]/g, " "],
  [/\\[a-z]+\*?(?:\[[^[\]\n]{0,80}\])?|[{}$]/gi, ""],
];

/** Turns LaTeX source into the Markdown that the later stages know. Any other text is returned as it is. */
export function latexToText(pasted: string): string {
  return SOURCE.test(pasted) ? MARKUP.reduce((text, [markup, plain]) => text.replace(markup, plain), pasted) : pasted;
}
