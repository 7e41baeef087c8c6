import { scenePicture } from "../../../compat/scene.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { expectSame, present, type Checks } from "../check.ts";
import { scratch } from "../scratch.ts";

export const PACK_CHECKS: Checks = {
  async packs() {
    for (const { name } of game.system.packs) {
      const pack = present(name, game.packs.get(`${SYSTEM_ID}.${name}`));
      const documents = await pack.getDocuments();
      present(`${name}[0]`, documents[0]);
      expectSame(name, [documents.length, pack.invalidDocumentIds.size], [pack.index.size, 0]);
    }
    const player = game.users.find((user) => !user.isGM);
    if (player)
      expectSame("bestiary", game.packs.get(`${SYSTEM_ID}.bestiary`)?.testUserPermission(player, "LIMITED"), false);
  },

  async scenes() {
    const [adventure] = (await game.packs.get(`${SYSTEM_ID}.adventures`)?.getDocuments()) ?? [];
    const { scenes = [] } = present("adventure", adventure).toObject() as {
      scenes?: { walls: object[]; lights?: object[] }[];
    };
    present("Adventure#scenes", scenes[0]);
    // Importing the adventure itself would overwrite the world's copy of it, so its scenes are copied instead.
    for (const source of scenes) {
      const scene = await scratch("Scene", {
        ...source,
        _id: null,
        folder: null,
        journal: null,
        journalEntryPage: null,
        tokens: [],
      });
      expectSame(
        "walls, lights",
        [scene.walls.size, scene.lights.size],
        [source.walls.length, source.lights?.length ?? 0],
      );
      const picture = present("background", scenePicture(scene));
      expectSame(picture, (await fetch(foundry.utils.getRoute(picture))).ok, true);
    }
  },
};
