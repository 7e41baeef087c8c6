/** Turns `[[/save …]]`, `[[/check …]]` and `[[/damage …]]` in any rich text into links. */
import { refusalText } from "../../compat/i18n.ts";
import { attempt } from "../../compat/notify.ts";
import { unlinked } from "../../compat/unlinked.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { RulesError } from "../../rules/errors.ts";
import { isRepeatClick } from "../clicks.ts";
import { around, element } from "../dom.ts";
import { follow } from "./follow.ts";
import { readRequest } from "./request.ts";
import { requestWords } from "./words.ts";

const PATTERN = /\[\[\/((?:save|check|damage)(?:\s[^[\]]*)?)]](?:\{([^{}]+)})?/gi;
const ICONS = { save: "fa-shield-halved", check: "fa-dice-d20", damage: "fa-burst" };

/** It is no button, since Foundry disables the buttons of a sheet that the user may only read. */
function linkFor(command: string, label: string | undefined): HTMLElement {
  const request = readRequest(command);
  const words = requestWords(request);
  const control = { role: "button", tabindex: 0, "data-keyboard-focus": "true" };
  return element(
    "a",
    { class: "iron-link", "data-iron-link": command, "data-tooltip-text": label && words, ...control },
    element("i", { class: `fa-solid ${ICONS[request.type]}`, "aria-hidden": "true" }),
    unlinked(label ?? words),
  );
}

/** A faulty one is replaced too: left as it is, Foundry would take it for an inline roll. */
async function enricher([source, command = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  try {
    return linkFor(command, label);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return element("span", { class: "iron-link-fault" }, unlinked(`${source} (${refusalText(error)})`));
  }
}

function activate(event: Event): void {
  const command = around(event, "[data-iron-link]")?.dataset["ironLink"];
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  void attempt(() => follow(readRequest(command)));
}

function onClick(event: MouseEvent): void {
  if (!isRepeatClick(event)) activate(event);
}

function onKey(event: KeyboardEvent): void {
  if (!event.repeat && (event.key === "Enter" || event.key === " ")) activate(event);
}

/** Foundry calls this again whenever the element moves (foundryvtt#13558), so the listeners are named. */
function onRender(wrapper: HTMLElement): void {
  wrapper.addEventListener("click", onClick);
  wrapper.addEventListener("keydown", onKey);
}

export function registerLinks(): void {
  // The types lack `id` and `onRender`, which came with v13 (foundryvtt#8755).
  const config = { id: `${SYSTEM_ID}-link`, pattern: PATTERN, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
}
