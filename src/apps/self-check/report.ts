import { t } from "../../compat/i18n.ts";
import type { CheckResult } from "./run.ts";

/** What one GM's client cannot check by itself. */
export const MANUAL_STEPS = [
  "otherClient",
  "privateRolls",
  "playerRound",
  "noCanvas",
  "gmLeaves",
  "canvas",
  "mapMarks",
  "mapMoves",
  "mapWalls",
  "sheets",
  "keyboard",
  "menus",
  "adventure",
  "worldTime",
  "torch",
  "links",
  "diceSoNice",
  "console",
] as const;

export const MANUAL_RESULTS = ["skip", "pass", "fail"] as const;

export function tally(outcomes: CheckResult[]): string {
  const count = (result: CheckResult["result"]): number =>
    outcomes.filter((outcome) => outcome.result === result).length;
  return t("IRON.SelfCheck.Tally", { pass: count("pass"), fail: count("fail"), skip: count("skip") });
}

function line(result: string, title: string, detail = ""): string {
  return `[${t(`IRON.SelfCheck.Result.${result}`)}] ${title}${detail && `\n    ${detail}`}`;
}

/** Plain text to paste. It has the versions, modules and browser as reported, and no address or user name. */
export function reportText(outcomes: CheckResult[], manual: Record<string, string>): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id }) => id);
  const place = t("IRON.SelfCheck.Place", {
    system: game.system.version,
    date: new Date().toISOString().slice(0, 10),
    world: game.world.title,
    version: game.version,
    modules: modules.join(", ") || "–",
    browser: navigator.userAgent,
  });
  return [
    place,
    "",
    tally(outcomes),
    ...outcomes.map(({ id, result, detail }) => line(result, t(`IRON.SelfCheck.Check.${id}`), detail)),
    "",
    t("IRON.SelfCheck.ByHand"),
    ...MANUAL_STEPS.map((id) => line(manual[id] ?? "skip", t(`IRON.SelfCheck.Step.${id}.Name`))),
  ].join("\n");
}
