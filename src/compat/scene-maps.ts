import { SYSTEM_ID } from "../constants.ts";
import { isV14 } from "./version.ts";

interface LevelledScene {
  flags: Record<string, { map?: string } | undefined>;
  levels: Iterable<{ _id: string; background?: { src?: string | null } }>;
  update(changes: object): Promise<unknown>;
}

/**
 * v14 keeps a scene's picture on its levels, and has been seen to drop the picture of a v13-shaped scene
 * (deidril/pf2-pdf-en-import#111). Our scenes also store their map's path in a flag, from which this restores it.
 */
export async function restoreSceneMaps(): Promise<void> {
  if (!isV14() || !game.user.isGM) return;
  for (const scene of game.scenes.contents as unknown as LevelledScene[]) {
    const src = scene.flags[SYSTEM_ID]?.map;
    const [level] = src ? scene.levels : [];
    if (level && !level.background?.src) await scene.update({ levels: [{ _id: level._id, background: { src } }] });
  }
}
