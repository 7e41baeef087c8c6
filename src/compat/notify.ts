import { RulesError } from "../rules/errors.ts";
import { refusalText } from "./i18n.ts";

/** Shows plain text. It is escaped because Foundry renders notifications as HTML, and names are user input. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text), { console: false });
}

/** Runs something that a user asked for. If the rules refuse it, the user is told why. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    notify("warn", refusalText(error));
    return undefined;
  }
}
