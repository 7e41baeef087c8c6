/** The bar above the map: what a token's HUD offers, for the token last clicked. */
import { escapeHTML } from "../core/utils.js";
import { iconButton } from "../ui/panel.js";
import { tokenAround, type Token } from "./token.ts";

function barField({ document, isOwner, name }: Token, bar: string): string {
  const held = isOwner && document.getBarAttribute(bar);
  if (!held) return "";
  const label = escapeHTML(`${name}: ${held.attribute}`);
  const fill = held.max ? Math.max(0, held.value / held.max) : 0;
  return `<input type="text" data-bar="${bar}" value="${held.value}" style="--fill: ${fill * 100}%" aria-label="${label}" data-tooltip-text="${label}">`;
}

export function hudMarkup(token: Token | undefined): string {
  if (!token) {
    const drop = game.user.isGM ? " Drop an actor to add it." : "";
    return `<p class="caption">Drag a token, or use the arrow keys. Right-click or T targets.${drop}</p>`;
  }
  const { hidden, inCombat, isSecret } = token.document;
  const toggle = (action: string, icon: string, label: string, on: boolean): string =>
    iconButton(action, icon, label, `aria-pressed="${on}"`);
  const controls = [
    !isSecret && toggle("target", "fa-crosshairs", "Target", token.isTargeted),
    token.actor?.visible && iconButton("sheet", "fa-file-lines", "Open sheet"),
    game.user.isGM && toggle("hide", "fa-eye-slash", "Hide", hidden),
    game.user.isGM && toggle("combat", "fa-hand-fist", "In the encounter", inCombat),
    game.user.isGM && iconButton("delete", "fa-trash", "Delete"),
  ];
  return `<div class="controls" data-token-id="${token.id}"><strong>${escapeHTML(token.name)}</strong>
    ${barField(token, "bar1")}${barField(token, "bar2")}${controls.filter(Boolean).join("")}</div>`;
}

/** A signed entry is a change, as in Foundry's token HUD; `=` forces a plain value. */
export function editBar({ target }: Event): void {
  const token = tokenAround(target);
  if (!token || !(target instanceof HTMLInputElement)) return;
  const held = token.document.getBarAttribute(target.dataset["bar"] ?? "");
  const typed = target.value.trim();
  const value = Number(typed.replace(/^=/, ""));
  target.value = target.defaultValue;
  if (held && typed && Number.isFinite(value))
    void token.actor?.modifyTokenAttribute(held.attribute, value, /^[+-]/.test(typed), held.type === "bar");
}
