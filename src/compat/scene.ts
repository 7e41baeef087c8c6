import { isV14 } from "./version.ts";

/** The path of a scene's picture, which v14 keeps on each of its levels (foundryvtt#14109). */
export function scenePicture(scene: Scene.Implementation): string | undefined {
  const path: unknown = foundry.utils.getProperty(
    scene.toObject(),
    isV14() ? "levels.0.background.src" : "background.src",
  );
  return typeof path === "string" && path ? path : undefined;
}
