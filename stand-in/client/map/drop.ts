/** A drop on the map. The hook is told where, in scene pixels, and may take it over (API hookEvents.dropCanvasData). */
import { getDragEventData } from "../apps/text.js";
import { Hooks } from "../core/hooks.js";
import { fromUuid } from "../core/uuid.js";
import { scenePoint, snapped } from "./moving.ts";
import type { Actor } from "./types.ts";

export async function dropOnMap(event: DragEvent, map: Element): Promise<void> {
  const { scene } = canvas;
  if (!scene) return;
  event.preventDefault();
  const data = { ...getDragEventData(event), ...scenePoint(map, scene, event) };
  if (!data.type || !Hooks.call("dropCanvasData", canvas, data, event)) return;
  if (data.type !== "Actor" || !game.user.isGM) return;
  const dropped: Actor = await fromUuid(data.uuid);
  const pack = dropped.pack && game.packs.get(dropped.pack);
  const actor = pack ? await game.actors.importFromCompendium(pack, dropped.id) : dropped;
  const shape = await actor.getTokenDocument();
  const { size } = scene.grid;
  const corner = { x: data.x - (shape.width * size) / 2, y: data.y - (shape.height * size) / 2 };
  await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument(snapped(scene, corner, shape))]);
}
