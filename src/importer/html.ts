import { decodeHTMLStrict } from "entities/decode";

const TAG = /<(\/?)([a-z][a-z\d]{0,15})((?:\s[^<>]{0,2000})?)\/?>/gi;
const PAGE = /<\/(?:p|div|t[dhr]|h[1-6]|li|dd)>|<(?:t[dh]|p|blockquote)[\s>]/i;
const PHRASING = /^(?:a|b|i|u|em|strong|span|small|font|sup|sub|code|br)$/;
const BLOCK = /^(?:p|div|h[1-6]|table|ul|ol|dl|section|article|blockquote|pre|hr|caption)$/;
const LINE = /^(?:br|li|dt)$/;
const UNSEEN = /^(?:script|style|title)$/;
const WIDEST_SPAN = 12;

/**
 * Turns HTML into the Markdown that the later stages know: `#` headings, and table rows between pipes. In text that is
 * not a page, only emphasis and line breaks count as markup, and any other tag stays as it was typed.
 */
export function htmlToText(pasted: string): string {
  const html = pasted.replace(/<!--[^<>]*-->/g, "");
  const isPage = PAGE.test(html);
  const pieces: string[] = [];
  let [from, inRow, unseen, span] = [0, false, false, 0];
  for (const match of html.matchAll(TAG)) {
    const [whole, closing, spelt = "", attributes = ""] = match;
    const tag = spelt.toLowerCase();
    if (!isPage && !PHRASING.test(tag)) continue;
    const text = html.slice(from, match.index);
    from = match.index + whole.length;
    if (!unseen) pieces.push(inRow ? text.replace(/\s+/g, " ") : text);
    if (UNSEEN.test(tag)) unseen = !closing;
    else if (tag === "tr" || tag === "table") {
      pieces.push(inRow ? "|\n" : "\n");
      inRow = tag === "tr" && !closing;
      span = 0;
    } else if (tag === "td" || tag === "th") {
      if (closing) continue;
      pieces.push("|".repeat(span || 1));
      span = Math.min(Number(/colspan=["']?(\d+)/i.exec(attributes)?.[1] ?? 1), WIDEST_SPAN);
    } else if (BLOCK.test(tag)) pieces.push(inRow ? " " : /^h\d/.test(tag) && !closing ? "\n\n# " : "\n\n");
    else if (LINE.test(tag)) pieces.push(inRow ? " " : closing || html[from] === "\n" ? "" : "\n");
    else if (tag === "dd") pieces.push(" ");
  }
  pieces.push(html.slice(from));
  // In text that was put into capitals, so were its entities.
  return decodeHTMLStrict(pieces.join("").replace(/&[A-Z\d]+;/g, (entity) => entity.toLowerCase()));
}
