import { LABELS } from "./labels.ts";

const FEWEST_PAGES = 3;
/** In characters. It tells pages from "Hydra 5", "Hydra 6" and "Hydra 7". */
const SHORTEST_PAGE = 1000;
const PAGE_NUMBER = /^(?:# )?(?:page )?-? ?(\d{1,4}) ?-?$/i;
const NUMBERED = /^(?:(\d{1,4})\W{1,3})?(\D.{1,80}?\D)(?:\W{1,3}(\d{1,4}))?$/;

interface Sighting {
  lines: number[];
  page: number;
  offset: number;
}

/** Removes a PDF's page headers and footers: lines that repeat beside a rising number. */
export function withoutRunningHeads(text: string): string {
  const lines = text.split("\n");
  const gone = new Set<number>();
  for (const [words, seen] of sightings(lines)) {
    if (!isPaged(seen) || new RegExp(`^${LABELS.source}`, "iu").test(words)) continue;
    for (const sighting of seen) for (const line of sighting.lines) gone.add(line);
  }
  // A page break starts a new paragraph only if a sentence has ended.
  return lines
    .map((line, at) => (gone.has(at) ? "\f" : line))
    .join("\n")
    .replace(/([.!?]?)\n*\f[\n\f]*/g, (_, stop: string) => (stop ? `${stop}\n\n` : "\n"));
}

/** Each short line that holds a number or lies next to one, keyed by its text without the number. */
function sightings(lines: string[]): Map<string, Sighting[]> {
  const found = new Map<string, Sighting[]>();
  let offset = 0;
  for (const [at, line] of lines.entries()) {
    offset += line.length + 1;
    const [, before, words, after] = (line.length < 90 && NUMBERED.exec(line)) || [];
    if (!words) continue;
    const beside = [-1, 1]
      .map((step) => at + (lines[at + step] === "" ? 2 * step : step))
      .find((near) => PAGE_NUMBER.test(lines[near] ?? ""));
    const own = before ?? after;
    const page = own ?? PAGE_NUMBER.exec(lines[beside ?? -1] ?? "")?.[1];
    if (page === undefined) continue;
    const seen = found.get(words) ?? [];
    seen.push({ lines: own || beside === undefined ? [at] : [at, beside], page: Number(page), offset });
    found.set(words, seen);
  }
  return found;
}

function isPaged(seen: Sighting[]): boolean {
  const turns = seen.filter(({ page, offset }, at) => {
    const earlier = seen[at - 1];
    return earlier && page > earlier.page && offset - earlier.offset >= SHORTEST_PAGE;
  });
  return seen.length >= FEWEST_PAGES && turns.length >= 0.8 * (seen.length - 1);
}
