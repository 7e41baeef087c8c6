/** A monster from our compendiums takes the world's rule set as it arrives. So does one made with no numbers. */
import { monsterModel } from "../../data/monster/model.ts";
import { worldDefaults } from "../../data/monster/settings.ts";
import { save } from "../../data/writes.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { arrived, rescaled } from "../../rules/monsters/rescale.ts";
import { monsterUpdate } from "./family.ts";

/** A macro that gives any of these, and does not name the standard rule set, means the printed scale. */
const SCALED_FIELDS = ["ruleset", "thold", "shp"];

/** For `_preCreate`: the update that a new actor needs. `data` is what its creator gave. */
export function arrivalUpdate(actor: Actor.Implementation, data: object): Record<string, unknown> {
  const stored = monsterModel(actor)?.stored;
  if (!stored) return {};
  if (stored.followsWorld) return actor.pack ? {} : monsterUpdate(stored, arrived(stored, worldDefaults()));
  const given = foundry.utils.expandObject({ ...data });
  if (SCALED_FIELDS.some((field) => foundry.utils.hasProperty(given, `system.${field}`))) return {};
  const world = worldDefaults();
  return monsterUpdate(stored, { ...rescaled(stored, world.ruleset, world), threat: stored.threat, paired: "" });
}

/** Importing an Adventure again, or importing a file over an actor, brings a monster by an update. */
export async function finishArrival(actor: Actor.Implementation): Promise<void> {
  const stored = monsterModel(actor)?.stored;
  if (!stored?.followsWorld || actor.pack || actor.isToken) return;
  await save(actor, monsterUpdate(stored, arrived(stored, worldDefaults())));
}

/** A copy of the actor with other numbers. It is not stored, and must not be written to. */
export function previewOf(actor: Actor.Implementation, monster: Monster): Actor.Implementation {
  const stored = monsterModel(actor)?.stored;
  if (!stored || stored === monster) return actor;
  const changes: object = foundry.utils.expandObject(monsterUpdate(stored, monster));
  return actor.clone({ name: actor.name, type: actor.type, ...changes }, { keepId: true });
}

/** A compendium's monster as it would arrive in this world. Any other actor is returned as it is. */
export function asItArrives(actor: Actor.Implementation): Actor.Implementation {
  const stored = monsterModel(actor)?.stored;
  const world = worldDefaults();
  return stored && stored.ruleset !== world.ruleset ? previewOf(actor, arrived(stored, world)) : actor;
}
