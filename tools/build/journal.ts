import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Marked } from "marked";

const HTML_FORMAT = 1;

/** Links between files of the manual lead nowhere in Foundry, so only their words are kept. */
const markdown = new Marked({
  renderer: {
    link({ href, tokens }) {
      return href.startsWith("https://") ? false : this.parser.parseInline(tokens);
    },
  },
});

/** Journal pages from Markdown: one for each `##` heading, after one for the opening. A page's id follows its heading. */
export function journalPages(source: string): object[] {
  return source.split(/^(?=## )/m).map((section, index) => {
    const [heading = "", ...body] = section.split("\n");
    const name = heading.replace(/^#+ /, "");
    const content = markdown.parse(body.join("\n").replace(/^#(#+ )/gm, "$1"), { async: false });
    return {
      _id: createHash("sha256").update(name).digest("hex").slice(0, 16),
      name,
      type: "text",
      sort: (index + 1) * 100_000,
      text: { content, format: HTML_FORMAT },
    };
  });
}

export function rulesJournal(): { _id: string; name: string; pages: object[] } {
  const pages = journalPages(readFileSync("docs/rules.md", "utf8"));
  return { _id: "ironRules0000000", name: "The Rules of Iron Threshold", pages };
}
