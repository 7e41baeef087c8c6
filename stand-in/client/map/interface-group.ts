/** `canvas.interface`: what is drawn over the tokens (dnd5e documents/actor/actor.mjs; Crucible documents/actor.mjs). */
import { records } from "../core/session.js";
import { fault } from "../core/strict.js";
import { cssColor, html, placeAt } from "./elements.ts";
import { Container } from "./pixi.ts";
import type { Point } from "./types.ts";

const SHOWN_FOR = 2000;
const TEXT_OPTIONS = ["anchor", "fontSize", "fill", "stroke", "strokeThickness", "jitter"];

const floated: (Point & { text: string })[] = [];
Object.assign(records, { floated });

export class InterfaceGroup extends Container {
  readonly _words = html("div", "floating");

  /** It draws on this client alone, and does not ask whether the user can see the place (foundryvtt#9833). */
  async createScrollingText({ x, y }: Point, text: string, options: { fill?: number } = {}): Promise<void> {
    const unknown = Object.keys(options).find((key) => !TEXT_OPTIONS.includes(key));
    if (unknown) throw fault(`createScrollingText does not take "${unknown}" here.`);
    const { fill = 0xffffff } = options;
    this._check(x, y, fill);
    const words = html("span", "", text);
    Object.assign(words.style, placeAt({ x, y }), { color: cssColor(fill), animationDuration: `${SHOWN_FOR}ms` });
    this._words.append(words);
    floated.push({ x, y, text });
    await new Promise((resolve) => setTimeout(resolve, SHOWN_FOR));
    words.remove();
  }
}
