/**
 * The little of PIXI 7 that systems draw with, as SVG (Crucible canvas/token.mjs). A display object's `name` becomes
 * its element's `data-name`. To draw on what has been destroyed fails, as it does in PIXI.
 */
import { fault } from "../core/strict.js";
import { cssColor, svg, type Attributes } from "./elements.ts";

export class Container {
  readonly _element = svg("g");
  children: Container[] = [];
  parent: Container | null = null;
  destroyed = false;
  eventMode = "auto";
  /** Kept, but children are drawn in the order that they were added. */
  zIndex = 0;

  get name(): string | null {
    return this._element.dataset["name"] ?? null;
  }

  set name(name: string) {
    this._element.dataset["name"] = name;
  }

  protected _check(...numbers: number[]): void {
    if (this.destroyed) throw fault("This display object has been destroyed.");
    if (!numbers.every(Number.isFinite)) throw fault(`PIXI cannot draw with ${numbers.join(", ")}.`);
  }

  addChild<Child extends Container>(child: Child): Child {
    this._check();
    child.parent = this;
    this.children.push(child);
    this._element.append(child._element);
    return child;
  }

  removeChildren(): Container[] {
    for (const child of this.children) child.parent = null;
    this._element.replaceChildren();
    return this.children.splice(0);
  }

  destroy({ children = false } = {}): void {
    for (const child of this.removeChildren()) if (children) child.destroy({ children });
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
    this._element.remove();
    this.parent = null;
    this.destroyed = true;
  }
}

export class Graphics extends Container {
  #stroke: Attributes = {};
  #fill: Attributes = { fill: "none" };
  #pen = { x1: 0, y1: 0 };

  lineStyle({ width, color = 0, alpha = 1 }: { width: number; color?: number; alpha?: number }): this {
    this._check(width, color, alpha);
    this.#stroke = { stroke: cssColor(color), "stroke-width": width, "stroke-opacity": alpha };
    return this;
  }

  beginFill(color: number, alpha = 1): this {
    this._check(color, alpha);
    this.#fill = { fill: cssColor(color), "fill-opacity": alpha };
    return this;
  }

  endFill(): this {
    this.#fill = { fill: "none" };
    return this;
  }

  moveTo(x1: number, y1: number): this {
    this._check(x1, y1);
    this.#pen = { x1, y1 };
    return this;
  }

  lineTo(x2: number, y2: number): this {
    return this.#add("line", { ...this.#pen, x2, y2 }).moveTo(x2, y2);
  }

  drawCircle(cx: number, cy: number, r: number): this {
    this._check(cx, cy, r);
    return this.#add("circle", { cx, cy, r });
  }

  drawPolygon(points: number[]): this {
    this._check(...points);
    return this.#add("polygon", { points: points.join(" ") });
  }

  #add(tag: string, shape: Attributes): this {
    this._element.append(svg(tag, { ...shape, ...this.#stroke, ...this.#fill }));
    return this;
  }
}
