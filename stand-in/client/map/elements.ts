/** Makes the map's elements, and places them by scene pixels. */
import type { Point } from "./types.ts";

export type Attributes = Record<string, string | number>;

export function svg(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

export function html(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/** A length on the scene, as CSS. The stylesheet scales `--pixel` so that the whole scene fits. */
export function scaled(pixels: number): string {
  return `calc(${pixels} * var(--pixel))`;
}

export function placeAt({ x, y }: Point): { left: string; top: string } {
  return { left: scaled(x), top: scaled(y) };
}

export function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

const written = new WeakMap<Element, string>();

/** Leaves unchanged markup alone, and keeps the focus on the control that takes the focused one's place. */
export function setMarkup(element: Element, markup: string): void {
  if (written.get(element) === markup) return;
  const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>("button, input")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  written.set(element, markup);
  element.innerHTML = markup;
  controls()[focused]?.focus();
}
