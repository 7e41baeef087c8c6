/** Context menus. An entry is `{name, condition, callback}` in v13 and `{label, visible, onClick}` in v14 (DCC V14.md). */
import { isV14 } from "../core/session.js";
import { refuseOptions } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";

const closeMenu = () => document.getElementById("context-menu")?.remove();

export function showMenu(event, entries) {
  event.preventDefault();
  event.stopPropagation();
  closeMenu();
  if (entries.length === 0) return;
  const menu = Object.assign(document.createElement("nav"), { id: "context-menu" });
  for (const { label, icon = "", run } of entries) {
    const item = Object.assign(document.createElement("button"), { type: "button", className: "context-item" });
    item.innerHTML =
      (icon.startsWith("<") ? icon : `<i class="${icon}" inert></i>`) + escapeHTML(game.i18n.localize(label));
    item.addEventListener("click", run);
    menu.append(item);
  }
  document.body.append(menu);
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
}

/** An entry of the stand-in's own, in this version's shape. */
export function menuEntry(label, icon, visible, run) {
  return isV14
    ? { label, icon, visible, onClick: (_event, row) => run(row) }
    : { name: label, icon, condition: visible, callback: run };
}

export function bindMenu(container, selector, entries) {
  for (const entry of entries)
    refuseOptions(
      "A context menu entry",
      entry,
      isV14 ? ["name", "condition", "callback"] : ["label", "visible", "onClick"],
    );
  container.addEventListener("contextmenu", (event) => {
    const row = event.target.closest(selector);
    if (!row) return;
    const shown = entries.filter(({ condition, visible = condition ?? true }) =>
      visible.call ? visible(row) : visible,
    );
    const run = (entry) => (isV14 ? entry.onClick(event, row) : entry.callback(row));
    showMenu(
      event,
      shown.map((entry) => ({ label: entry.label ?? entry.name, icon: entry.icon, run: () => run(entry) })),
    );
  });
}

document.addEventListener("click", closeMenu);
