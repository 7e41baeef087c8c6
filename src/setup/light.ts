import { watchLights } from "../campaign/light/burning.ts";

export function register(): void {
  Hooks.once("ready", watchLights);
}
