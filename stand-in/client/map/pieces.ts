/** Draws the tokens that this user can see. */
import { Hooks } from "../core/hooks.js";
import { escapeHTML } from "../core/utils.js";
import { iconEffects } from "../documents/effect.js";
import { placeAt, scaled, setMarkup } from "./elements.ts";
import type { Token } from "./token.ts";

function barMarkup({ document, isOwner }: Token): string {
  const { value = 0, max = 0 } = (isOwner && document.getBarAttribute("bar1")) || {};
  return max > 0 ? `<span class="bar" style="--fill: ${Math.max(0, value / max) * 100}%"></span>` : "";
}

function drawPiece(token: Token): void {
  const { _element: element, document } = token;
  const effects = iconEffects(token.actor).map(
    ({ img, name }: { img: string | null; name: string }) =>
      `<img src="${escapeHTML(img ?? "icons/svg/aura.svg")}" alt="${escapeHTML(name)}">`,
  );
  setMarkup(
    element,
    `<button type="button" data-action="select"><img src="${escapeHTML(document.texture.src ?? "icons/svg/mystery-man.svg")}" alt="" draggable="false"><span class="name">${escapeHTML(token.name)}</span></button>
    <span class="effects">${effects.join("")}</span>${barMarkup(token)}`,
  );
  element.firstElementChild?.setAttribute("aria-pressed", String(token.controlled));
  element.dataset["disposition"] = String(document.disposition);
  element.classList.toggle("unseen", document.hidden);
  element.classList.toggle("targeted", token.isTargeted);
  Object.assign(element.style, placeAt(document._source), { width: scaled(token.w), height: scaled(token.h) });
}

export function drawPieces(layer: Element): void {
  const { placeables } = canvas.tokens;
  const shown = placeables.filter(({ visible }) => visible);
  const kept = new Set<Element>(shown.map(({ _element }) => _element));
  for (const element of Array.from(layer.children)) if (!kept.has(element)) element.remove();
  for (const [index, token] of shown.entries()) {
    drawPiece(token);
    if (layer.children[index] !== token._element) layer.insertBefore(token._element, layer.children[index] ?? null);
  }
  for (const token of placeables) Hooks.callAll("refreshToken", token, { refreshState: true });
}
