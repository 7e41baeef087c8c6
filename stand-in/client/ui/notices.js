/** Notifications and tooltips. Both show HTML, as Foundry's do, so unescaped text is caught here too. */
import { records } from "../core/session.js";
import { escapeHTML } from "../core/utils.js";

const SHOWN_FOR = 5000;

function notify(
  given,
  type = "info",
  { localize = false, format, escape = true, permanent = false, console: log = true } = {},
) {
  const values = format && Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
  let message = given instanceof Error ? escapeHTML(given.message) : String(given);
  if (format) message = game.i18n.format(message, Object.fromEntries(values));
  else if (localize) message = game.i18n.localize(message);
  const element = Object.assign(document.createElement("li"), {
    className: `notification ${type}`,
    innerHTML: message,
  });
  element.addEventListener("click", () => element.remove());
  document.getElementById("notifications").append(element);
  if (!permanent) setTimeout(() => element.remove(), SHOWN_FOR);
  records.notifications.push({ type, message: element.textContent });
  // A refusal in words is ordinary play; only a thrown error counts against a test.
  if (log && given instanceof Error) console.error(given);
  return { type, message, remove: () => element.remove() };
}

export const notifications = {
  notify,
  info: (message, options) => notify(message, "info", options),
  success: (message, options) => notify(message, "success", options),
  warn: (message, options) => notify(message, "warning", options),
  error: (message, options) => notify(message, "error", options),
};

function showTooltip({ target }) {
  const tooltip = document.getElementById("tooltip");
  const owner = target.closest?.("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
  if (!tooltip) return;
  tooltip.hidden = !owner;
  if (!owner) return;
  const { tooltip: key, tooltipText, tooltipHtml } = owner.dataset;
  const plain = tooltipText ?? (key === "" ? owner.ariaLabel : null);
  tooltip.innerHTML = tooltipHtml ?? (key && plain === null ? game.i18n.localize(key) : escapeHTML(plain ?? ""));
  const { left, width, top, bottom } = owner.getBoundingClientRect();
  const above = top - tooltip.offsetHeight - 6;
  tooltip.style.left = `${Math.max(0, Math.min(left + (width - tooltip.offsetWidth) / 2, innerWidth - tooltip.offsetWidth))}px`;
  tooltip.style.top = `${above < 0 ? bottom + 6 : above}px`;
}

document.addEventListener("pointerover", showTooltip);
document.addEventListener("pointerdown", () => showTooltip({ target: document }));
