/** The map: the whole of the viewed scene, fitted to the page. It has no panning, zoom, vision or fog. */
import { Hooks } from "../core/hooks.js";
import { session } from "../core/session.js";
import { interfaceGroup } from "../ui/canvas.js";
import { fixed, Panel } from "../ui/panel.js";
import { dropOnMap } from "./drop.ts";
import { html, setMarkup, svg } from "./elements.ts";
import { doorsMarkup, groundMarkup, pictureMarkup, toggleDoor } from "./ground.ts";
import { editBar, hudMarkup } from "./hud.ts";
import { startDrag, stepByKey } from "./moving.ts";
import { drawPieces } from "./pieces.ts";
import { tokenAround, type Token } from "./token.ts";
import type { Scene } from "./types.ts";

const title = html("h2", "");
const hud = html("div", "hud");
const picture = html("div", "picture");
const ground = svg("svg", { class: "ground", "aria-hidden": "true" });
const pieces = html("div", "pieces");
const doors = html("div", "doors");
const ruler = svg("g", { class: "ruler" });
const overlay = svg("svg", { class: "overlay", "aria-hidden": "true" }, interfaceGroup._element, ruler);
const map = html("div", "map", picture, ground, pieces, doors, overlay, interfaceGroup._words);

/** The token that the HUD is for. Unlike a controlled one, it may be someone else's. */
let picked: Token | undefined;

function pick(token: Token | undefined, { shiftKey }: MouseEvent): void {
  picked = token;
  if (token?.controlled && shiftKey) token.release();
  else if (token) token.control({ releaseOthers: !shiftKey });
  else canvas.tokens.releaseAll();
  ui.tokens.redraw();
}

function target(token: Token | undefined, { shiftKey }: MouseEvent | KeyboardEvent): void {
  if (token && !token.document.isSecret) token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
}

function openSheet(token: Token | undefined): void {
  if (token?.actor?.visible) void token.actor.sheet?.render({ force: true });
}

function onToken(act: (token: Token, event: MouseEvent) => unknown) {
  return (event: MouseEvent, button: HTMLElement): void => {
    const token = tokenAround(button);
    if (token) act(token, event);
  };
}

hud.onchange = editBar;
map.ondragover = (event) => event.preventDefault();
map.ondrop = (event) => dropOnMap(event, map);
map.onclick = (event) => event.target === map && pick(undefined, event);
pieces.onpointerdown = (event) => startDrag(event, map, ruler);
pieces.ondblclick = (event) => openSheet(tokenAround(event.target));
pieces.onkeydown = (event) => (event.code === "KeyT" ? target(tokenAround(event.target), event) : stepByKey(event));
pieces.oncontextmenu = (event) => {
  event.preventDefault();
  target(tokenAround(event.target), event);
};

function drawScene(scene: Scene): void {
  const { width, height } = scene.dimensions;
  map.style.setProperty("--width", String(width));
  map.style.setProperty("--height", String(height));
  for (const layer of [ground, overlay]) layer.setAttribute("viewBox", `0 0 ${width} ${height}`);
  setMarkup(picture, pictureMarkup(scene));
  setMarkup(ground, groundMarkup(scene));
  setMarkup(doors, doorsMarkup(scene));
  drawPieces(pieces);
}

export class MapPanel extends Panel {
  static override DEFAULT_OPTIONS = {
    ...fixed("tokens", "main"),
    actions: {
      select: onToken(pick),
      target: onToken(target),
      sheet: onToken(openSheet),
      hide: onToken(({ document }) => document.update({ hidden: !document.hidden })),
      combat: onToken(({ document }) => document.toggleCombatant()),
      delete: onToken(({ document }) => document.delete()),
      door: (_event: MouseEvent, button: HTMLElement) => toggleDoor(button),
    },
  };

  /** A change of scene clears the targets (release 12.328), and destroys what was drawn (Crucible canvas/token.mjs). */
  view(scene: Scene | null): void {
    if (!session.canvas || scene === canvas.scene) return;
    canvas.tokens.releaseAll();
    for (const user of game.users) user.targets.clear();
    for (const drawn of interfaceGroup.removeChildren()) drawn.destroy({ children: true });
    interfaceGroup._words.replaceChildren();
    Object.assign(canvas, { scene, ready: Boolean(scene) });
    this.redraw();
    void ui.combat.render();
    if (scene) Hooks.callAll("canvasReady", canvas);
  }

  override async _renderHTML(): Promise<void> {}

  override _replaceHTML(_markup: unknown, content: HTMLElement): void {
    const { scene } = canvas;
    if (!content.contains(map)) content.append(html("header", "", title, hud), html("div", "stage", map));
    title.textContent = scene?.name ?? "No scene is in view.";
    map.hidden = !scene;
    if (scene) drawScene(scene);
    else pieces.replaceChildren();
    if (picked && !pieces.contains(picked._element)) picked = undefined;
    setMarkup(hud, scene ? hudMarkup(picked) : "");
  }
}
