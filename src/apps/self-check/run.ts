import { errorText, t } from "../../compat/i18n.ts";
import { expectSame, Skipped, type Checks } from "./check.ts";
import { DATA_CHECKS } from "./checks/data.ts";
import { DICE_CHECKS } from "./checks/dice.ts";
import { FIGHT_CHECKS } from "./checks/fight.ts";
import { LIGHT_AND_LINK_CHECKS } from "./checks/light-and-links.ts";
import { INTERFACE_CHECKS } from "./checks/interface.ts";
import { MAP_CHECKS } from "./checks/map.ts";
import { PACK_CHECKS } from "./checks/packs.ts";
import { RULESET_CHECKS } from "./checks/rulesets.ts";
import { TOOL_CHECKS } from "./checks/tools.ts";
import { leftovers, sweep } from "./scratch.ts";

export interface CheckResult {
  id: string;
  result: "pass" | "fail" | "skip";
  detail: string;
}

const PATIENCE_SECONDS = 60;

/** This check gives Foundry invalid values on purpose, so its console output is ignored. */
const NOISY = "fields";

/** Collects what is logged as a warning or an error, until the returned function is called. */
function watchConsole(heard: (text: string) => void): () => void {
  const { warn, error } = console;
  for (const [level, log] of [
    ["warn", warn],
    ["error", error],
  ] as const)
    console[level] = (...parts: unknown[]): void => {
      heard(parts.map(errorText).join(" "));
      log.apply(console, parts);
    };
  return () => Object.assign(console, { warn, error });
}

async function attempt(id: string, check: () => Promise<void>): Promise<CheckResult> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const overdue = new Promise<never>((_resolve, reject) => {
    const error = new Error(t("IRON.SelfCheck.Overdue", { seconds: PATIENCE_SECONDS }));
    timer = setTimeout(() => reject(error), PATIENCE_SECONDS * 1000);
  });
  try {
    await Promise.race([check(), overdue]);
    return { id, result: "pass", detail: "" };
  } catch (error) {
    return { id, result: error instanceof Skipped ? "skip" : "fail", detail: errorText(error) };
  } finally {
    clearTimeout(timer);
  }
}

/** Runs every check, whatever the ones before it did, and reports each as it ends. */
export async function runChecks(onOutcome: (outcome: CheckResult, total: number) => void): Promise<void> {
  const logged = new Set<string>();
  const checks: Checks = {
    ...TOOL_CHECKS,
    ...DICE_CHECKS,
    ...DATA_CHECKS,
    ...LIGHT_AND_LINK_CHECKS,
    ...PACK_CHECKS,
    ...RULESET_CHECKS,
    ...FIGHT_CHECKS,
    ...MAP_CHECKS,
    ...INTERFACE_CHECKS,
    async cleanUp() {
      await sweep();
      expectSame("leftovers", leftovers().length, 0);
    },
    async console() {
      expectSame("console", [...logged], []);
    },
  };
  for (const [id, check] of Object.entries(checks)) {
    const stopWatching = watchConsole((text) => id !== NOISY && logged.add(text));
    const outcome = await attempt(id, check).finally(stopWatching);
    onOutcome(outcome, Object.keys(checks).length);
  }
}
