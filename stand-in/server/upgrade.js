/** What v14's server does to stored v13 data (foundryvtt/pf2e#14600): effects and scenes change shape. */
import { CHANGE_TYPES, DEFAULT_LEVEL } from "../shared/constants.js";
import { embeddedIn, WORLD_COLLECTIONS } from "../shared/hierarchy.js";

function upgradeEffect(effect) {
  if (effect.changes) {
    const changes = effect.changes.map(({ mode = 2, ...change }) => ({ ...change, type: CHANGE_TYPES[mode] }));
    effect.system = { ...effect.system, changes };
    delete effect.changes;
  }
  if (effect.duration && !("units" in effect.duration)) {
    const units = ["seconds", "rounds", "turns"].find((unit) => effect.duration[unit]);
    effect.duration = units ? { value: effect.duration[units], units } : {};
  }
}

function upgradeScene(scene) {
  if (!scene.background) return;
  scene.levels = [{ _id: DEFAULT_LEVEL, name: scene.name, background: scene.background }];
  delete scene.background;
}

export function upgradeToV14(type, source) {
  if (type === "ActiveEffect") upgradeEffect(source);
  if (type === "Scene") upgradeScene(source);
  if (type === "Token" && source.delta) upgradeToV14("Actor", source.delta);
  const children =
    type === "Adventure"
      ? Object.entries(WORLD_COLLECTIONS).map(([childType, key]) => [key, childType])
      : Object.entries(embeddedIn(type));
  for (const [key, childType] of children) for (const child of source[key] ?? []) upgradeToV14(childType, child);
}
