/** One container over the tokens, with the badges and lines of every running fight. */
import type { Id } from "../../rules/model/values.ts";
import { runningTables } from "../../table/lookup.ts";
import { roundMarks, type LineKind, type RoundMarks } from "./marks.ts";
import { safely } from "./safely.ts";
import { awaitedBadge, declaredLine, type Disc } from "./shapes.ts";
import { seenToken } from "./tokens.ts";

type Shape = { at: Disc } | { kind: LineKind; from: Disc; to: Disc };

/** Above the token layer, and below core's floating text. */
const Z_INDEX = 1000;

let layer: PIXI.Container | undefined;
/** Kept between frames, since a sliding token asks for a redraw at each one. */
let marks: RoundMarks[] | undefined;
let drawn = "";
let isDue = false;

function placed({ combat, awaited, lines }: RoundMarks): Shape[] {
  const discOf = (fighter: Id): Disc[] => {
    const token = seenToken(combat, fighter);
    return token ? [{ x: token.center.x, y: token.center.y, radius: Math.min(token.w, token.h) / 2 }] : [];
  };
  return [
    ...lines.flatMap((line) =>
      discOf(line.from).flatMap((from) => discOf(line.to).map((to) => ({ kind: line.kind, from, to }))),
    ),
    ...awaited.flatMap(discOf).map((at) => ({ at })),
  ];
}

/** Foundry destroys it with the rest of the canvas when the scene changes. */
export function overlayLayer(): PIXI.Container | undefined {
  if (layer && !layer.destroyed) return layer;
  drawn = "";
  layer = canvas.interface?.addChild(Object.assign(new PIXI.Container(), { eventMode: "none", zIndex: Z_INDEX }));
  return layer;
}

function draw(): void {
  isDue = false;
  const unit = canvas.ready ? canvas.grid?.size : undefined;
  const container = unit && overlayLayer();
  if (!container) return;
  marks ??= runningTables().map(roundMarks);
  const shapes = marks.flatMap(placed);
  const wanted = JSON.stringify(shapes);
  if (wanted === drawn) return;
  drawn = "";
  for (const child of container.removeChildren()) child.destroy();
  for (const shape of shapes)
    container.addChild(
      "at" in shape ? awaitedBadge(shape.at, unit) : declaredLine(shape.kind, shape.from, shape.to, unit),
    );
  drawn = wanted;
}

/** Call it when a token may have moved, or come in or out of sight. Many calls in a row draw once. */
export function placeMarks(): void {
  if (!isDue) queueMicrotask(() => safely("badges and lines", draw));
  isDue = true;
}

/** Call it when a fight, or what this user may know of one, may have changed. */
export function rereadMarks(): void {
  marks = undefined;
  placeMarks();
}
