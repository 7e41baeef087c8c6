/** A token's slide along its waypoints. `displace` jumps (Crucible canvas/_module.mjs). */
import { Hooks } from "../core/hooks.js";
import { later } from "../core/session.js";
import { placeAt } from "./elements.ts";
import type { Token } from "./token.ts";
import type { Point, Waypoint } from "./types.ts";

/** In milliseconds: the time for each square, and the least that a whole slide takes. */
const PACE = 80;
const SHORTEST = 300;

interface Slide {
  stops: { place: Point; at: number }[];
  animation: Animation;
}

const slides = new WeakMap<Token, Slide>();

/** A movement that comes while the token is still sliding is added to the end of that slide. */
export function slide(token: Token, origin: Point, waypoints: Waypoint[], arrive: () => void): void {
  const before = slides.get(token);
  const stops = before?.stops ?? [{ place: origin, at: 0 }];
  for (const place of waypoints) {
    const last = stops.at(-1) ?? { place, at: 0 };
    const squares = Math.hypot(place.x - last.place.x, place.y - last.place.y) / token.document.parent.grid.size;
    stops.push({ place, at: last.at + (place.action === "displace" ? 0 : squares * PACE) });
  }
  const duration = stops.at(-1)?.at || 1;
  const elapsed = Number(before?.animation.currentTime ?? 0);
  before?.animation.cancel();
  const keyframes = stops.map(({ place, at }) => ({ ...placeAt(place), offset: at / duration }));
  const animation = Object.assign(token._element.animate(keyframes, duration), { currentTime: elapsed });
  const current: Slide = { stops, animation };
  slides.set(token, current);

  const earlier = token.movementAnimationPromise;
  const ended = new Promise<void>((resolve) => {
    const end = (): void => {
      resolve();
      if (slides.get(token) !== current) return;
      slides.delete(token);
      animation.cancel();
      token.movementAnimationPromise = null;
      arrive();
      Hooks.callAll("refreshToken", token, { refreshPosition: true });
    };
    // Set after the hooks' own timers, so that a test which hurries them all still sees those run first.
    queueMicrotask(() => later(end, Math.max(SHORTEST, duration - elapsed)));
  });
  token.movementAnimationPromise = Promise.all([earlier, ended]).then(() => {});
}
