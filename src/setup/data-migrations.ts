import { registerPackProgress } from "../data/migrations/packs.ts";
import { actorSubjects, packedSubjects } from "../data/migrations/subjects.ts";
import { migrateWorld, warnOfRepairs } from "../data/migrations/world.ts";

export function register(): void {
  registerPackProgress();

  let wasActiveGM = false;
  const migrateOnTakingOver = (): void => {
    if (game.user.isActiveGM && !wasActiveGM) void migrateWorld();
    wasActiveGM = game.user.isActiveGM;
  };
  Hooks.once("ready", () => {
    migrateOnTakingOver();
    Hooks.on("userConnected", migrateOnTakingOver);
    if (!game.user.isActiveGM) warnOfRepairs(game.actors.filter((actor) => actor.isOwner).flatMap(actorSubjects));
  });

  for (const hook of ["createActor", "createItem"] as const)
    Hooks.on(hook, (document: unknown, _options: unknown, userId: string) => {
      if (userId === game.user.id) warnOfRepairs(packedSubjects(document));
    });
}

export const api = { migrateWorld };
