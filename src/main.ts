import * as rules from "./index.ts";

import.meta.glob("../styles/*.css", { eager: true });

/** Each part of the system registers its own models, sheets, settings and hooks, and may add to the macro API. */
interface Part {
  register(): void;
  api?: object;
}

const parts = Object.values(import.meta.glob<Part>("./setup/*.ts", { eager: true }));

Hooks.once("init", () => {
  for (const part of parts) part.register();
  Object.assign(game.system, { api: Object.assign({}, rules, ...parts.map((part) => part.api)) });
});
