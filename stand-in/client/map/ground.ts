/** What lies under the tokens: the picture, the grid, lights, walls and doors. */
import { DOOR_STATES, DOOR_TYPES } from "../../shared/constants.js";
import { escapeHTML } from "../core/utils.js";
import { iconButton } from "../ui/panel.js";
import { scaled } from "./elements.ts";
import type { Light, Point, Scene, Wall } from "./types.ts";

const box = (x: number, y: number, width: number, height: number): string =>
  `left: ${scaled(x)}; top: ${scaled(y)}; width: ${scaled(width)}; height: ${scaled(height)}`;

/** It is on the scene in v13, and on each level in v14. */
export function pictureMarkup({ _source, dimensions, backgroundColor }: Scene): string {
  const src = (_source.levels?.[0] ?? _source).background?.src;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const style = `${box(sceneX, sceneY, sceneWidth, sceneHeight)}; background: ${escapeHTML(backgroundColor)}`;
  return src ? `<img src="${escapeHTML(src)}" alt="" style="${style}">` : `<div style="${style}"></div>`;
}

function gridMarkup({ grid: { type, size }, dimensions: { width, height } }: Scene): string {
  if (type === 0) return "";
  const lines = (length: number, line: (at: number) => string): string =>
    Array.from({ length: Math.floor(length / size) }, (_, i) => line((i + 1) * size)).join("");
  return `<path class="grid" d="${lines(width, (x) => `M${x} 0V${height}`)}${lines(height, (y) => `M0 ${y}H${width}`)}"/>`;
}

function glow({ grid }: Scene, { x, y }: Point, { bright = 0, dim = 0, color }: Light): string {
  const disc = (radius: number): string =>
    `<circle class="light" cx="${x}" cy="${y}" r="${(radius / grid.distance) * grid.size}" fill="${escapeHTML(color ?? "#fff")}"/>`;
  return [dim, bright]
    .filter((radius) => radius > 0)
    .map(disc)
    .join("");
}

/** To a player a secret door is a wall. */
const isDoor = ({ door }: Wall): boolean => door === DOOR_TYPES.door || (door === DOOR_TYPES.secret && game.user.isGM);

function wallMarkup(wall: Wall): string {
  const [x1, y1, x2, y2] = wall.c;
  const kind = isDoor(wall) ? `door ${wall.ds === DOOR_STATES.open ? "open" : ""}` : "";
  return `<line class="wall ${kind}" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`;
}

export function groundMarkup(scene: Scene): string {
  const lights = scene.lights.contents.map((light) => (light.hidden ? "" : glow(scene, light, light.config)));
  const carried = canvas.tokens.placeables.map(({ document }) =>
    document.hidden ? "" : glow(scene, document.getCenterPoint(document._source), document.light),
  );
  return [gridMarkup(scene), ...lights, ...carried, ...scene.walls.contents.map(wallMarkup)].join("");
}

function doorButton({ id, c: [x1, y1, x2, y2], ds }: Wall): string {
  const barred = ds === DOOR_STATES.locked && !game.user.isGM ? "disabled" : "";
  const attributes = `data-wall-id="${id}" style="left: ${scaled((x1 + x2) / 2)}; top: ${scaled((y1 + y2) / 2)}" ${barred}`;
  return ds === DOOR_STATES.open
    ? iconButton("door", "fa-door-open", "Close the door", attributes)
    : iconButton("door", ds === DOOR_STATES.locked ? "fa-lock" : "fa-door-closed", "Open the door", attributes);
}

export function doorsMarkup({ walls }: Scene): string {
  return walls.contents.filter(isDoor).map(doorButton).join("");
}

export async function toggleDoor(button: HTMLElement): Promise<void> {
  const wall = canvas.scene?.walls.get(button.dataset["wallId"] ?? "");
  await wall?.update({ ds: wall.ds === DOOR_STATES.open ? DOOR_STATES.closed : DOOR_STATES.open });
}
