import type { MonsterModel } from "../../data/monster/model.ts";
import { worldDefaults } from "../../data/monster/settings.ts";
import type { Id } from "../../rules/fighter.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { poolsAfter, withSeal } from "../../rules/monsters/sealing.ts";
import { breakSeal } from "../../table/damage.ts";
import { seatOf } from "../../table/lookup.ts";
import { write, type Changes } from "./write.ts";

/** What a change to its seals does to a monster's Health and SHP. */
export function sealChanges(monster: Monster, seals: Monster["seals"]): Changes {
  const pools = poolsAfter(monster, seals, worldDefaults());
  return pools ? { "system.health.value": pools.health, "system.shp.value": pools.shp } : {};
}

/** Seals whose condition has been met in a running fight, and that wait for the round's end. */
export function sealsBreaking({ parent: actor }: MonsterModel): readonly Id[] {
  return seatOf(actor)?.fighter.turn.cracked ?? [];
}

/** In a running fight a break goes into the round. Anything else is an edit, and acts at once. */
export async function toggleSeal(model: MonsterModel, id: Id): Promise<void> {
  const { stored } = model;
  const seal = stored.seals[id];
  if (!seal) return;
  const broken = !seal.broken;
  if (broken && (await breakSeal(model.parent, id))) return;
  await write(model, { [`system.seals.${id}.broken`]: broken, ...sealChanges(stored, withSeal(stored, id, broken)) });
}
