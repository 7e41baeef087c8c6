import { registerSheet } from "../apps/base.ts";
import { MonsterSheet } from "../apps/monster/sheet.ts";
import { MonsterModel, monsterModel } from "../data/monster/model.ts";
import { registerSupernaturalSettings } from "../data/monster/settings.ts";
import { IronToken } from "../documents/token.ts";

/** The world's defaults change what monsters derive, and what their sheets show. */
function refreshMonsters(): void {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  for (const actor of [...game.actors.contents, ...unlinked.map((token) => token.actor)]) {
    if (!actor || !monsterModel(actor)) continue;
    actor.reset();
    actor.render();
  }
}

/** A seal that waits for the round's end is stored in the fight, not on the actor. */
function refreshSeals(): void {
  for (const app of foundry.applications.instances.values()) {
    const sheet: unknown = app;
    if (sheet instanceof MonsterSheet && sheet.showsSeals) void sheet.render();
  }
}

export function register(): void {
  Object.assign(CONFIG.Actor.dataModels, { monster: MonsterModel });
  CONFIG.Token.documentClass = IronToken;
  registerSheet(MonsterSheet, ["monster"], "IRON.Monster.Sheet");
  registerSupernaturalSettings(refreshMonsters);
  Hooks.on("ironThreshold.fightChanged", refreshSeals);
}
