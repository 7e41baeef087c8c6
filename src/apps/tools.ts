import { t } from "../compat/i18n.ts";
import { SYSTEM_ID } from "../constants.ts";
import { element } from "./dom.ts";
import { claimKeys } from "./keyboard.ts";

export interface DirectoryTool {
  id: string;
  /** A language key. */
  label: string;
  /** Font Awesome classes. */
  icon: string;
  gmOnly?: boolean;
  open(): unknown;
}

const tools: DirectoryTool[] = [];

/** Puts a button at the top of the Actors sidebar. Call it during `init`. */
export function addDirectoryTool(tool: DirectoryTool): void {
  tools.push(tool);
}

function toolButton(tool: DirectoryTool): HTMLElement {
  const icon = element("i", { class: tool.icon, "aria-hidden": "true" });
  const button = element("button", { type: "button", "data-tool": tool.id }, icon, t(tool.label));
  button.addEventListener("click", () => void tool.open());
  return button;
}

export function showDirectoryTools(directory: HTMLElement): void {
  // A partial render leaves the old header in place.
  directory.querySelector(".directory-tools")?.remove();
  const buttons = tools.filter(({ gmOnly }) => !gmOnly || game.user.isGM).map(toolButton);
  if (buttons.length === 0) return;
  const bar = element("div", { class: `${SYSTEM_ID} directory-tools` }, ...buttons);
  claimKeys(bar);
  const actions = directory.querySelector(".header-actions");
  if (actions) actions.after(bar);
  else directory.prepend(bar);
}
