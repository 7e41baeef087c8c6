/** A window's frame: its header, its place on the screen, dragging and resizing. */
import { showMenu } from "./menu.js";

let topmost = 100;

const control = (action, icon, label) =>
  `<button type="button" class="header-control icon fa-solid ${icon}" data-action="${action}" aria-label="${label}"></button>`;

export function build(app) {
  const { tag, classes, window: options } = app.options;
  const element = Object.assign(document.createElement(tag), { id: app.id, className: classes.join(" ") });
  if (tag === "form") element.autocomplete = "off";
  if (!options.frame) return element;
  element.classList.add("application");
  if (document.body.classList.contains("mixed")) element.classList.add("themed", "theme-light");
  element.innerHTML = `<header class="window-header">
      <i class="window-icon ${options.icon}" inert></i><h1 class="window-title"></h1>
      ${app._getHeaderControls().length > 0 ? control("toggleControls", "fa-ellipsis-vertical", "Controls") : ""}
      ${control("close", "fa-xmark", "Close Window")}
    </header>
    <${options.contentTag} class="window-content ${options.contentClasses.join(" ")}"></${options.contentTag}>
    ${options.resizable ? `<div class="window-resize-handle"></div>` : ""}`;
  return element;
}

export function partsOf(element) {
  const [header, title, content, resize] = ["header", "title", "content", "resize-handle"].map((part) =>
    element.querySelector(`.window-${part}`),
  );
  return { header, title, content, resize, close: header.lastElementChild };
}

export function showControls(app, event) {
  const shown = app._getHeaderControls().filter(({ visible = true }) => (visible.call ? visible.call(app) : visible));
  const run = ({ action }) => app.options.actions[action].call(app, event, event.target);
  showMenu(
    event,
    shown.map((entry) => ({ ...entry, run: () => run(entry) })),
  );
}

export function raise(element) {
  element.style.zIndex = ++topmost;
}

/** A window opens centred on the space beside the sidebar, and stays on the screen. */
export function place(element, position) {
  for (const side of ["width", "height"]) element.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
  const room = { left: innerWidth - element.offsetWidth, top: innerHeight - element.offsetHeight };
  const centre = { left: (room.left - 340) / 2, top: room.top / 2 };
  for (const edge of ["left", "top"]) {
    position[edge] = Math.max(0, Math.min(position[edge] ?? centre[edge], room[edge]));
    element.style[edge] = `${position[edge]}px`;
  }
}

/** A window is minimised by a maximum size, which a minimum size overrules (foundryvtt/crucible#1033). */
export async function fold(element, minimized) {
  const passing = minimized ? "minimizing" : "maximizing";
  element.classList.add(passing);
  element.classList.remove("minimized");
  await Promise.resolve();
  element.classList.remove(passing);
  element.classList.toggle("minimized", minimized);
}

function onDrag(handle, app, moved) {
  handle?.addEventListener("pointerdown", (start) => {
    if (start.target.closest("button")) return;
    const box = app.element.getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = (now) =>
      app.setPosition(moved(box, now.clientX - start.clientX, now.clientY - start.clientY));
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export function makeMovable(app) {
  app.element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  app.window.header.addEventListener("dblclick", ({ target }) => {
    if (!target.closest("button")) app[app.minimized ? "maximize" : "minimize"]();
  });
  onDrag(app.window.header, app, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
  onDrag(app.window.resize, app, ({ width, height }, x, y) => ({ width: width + x, height: height + y }));
}
