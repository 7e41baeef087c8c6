/** `game.time`: a world setting that a GM, or an update's `worldTime` option, moves (API GameTime; foundryvtt#10924). */
import { Hooks } from "./hooks.js";
import { settings } from "./settings.js";

export const time = {
  get worldTime() {
    return settings.get("core", "time");
  },

  advance(seconds) {
    return settings.set("core", "time", time.worldTime + seconds);
  },
};

export function startClock() {
  const onChange = (now) => {
    const delta = now - before;
    before = now;
    Hooks.callAll("updateWorldTime", now, delta);
  };
  settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  let before = time.worldTime;
}
