import type { MonsterModel } from "../../data/monster/model.ts";
import { worldDefaults } from "../../data/monster/settings.ts";
import type { Id } from "../../rules/fighter.ts";
import type { Monster } from "../../rules/monsters/monster.ts";
import { poolsAfter, withSeal } from "../../rules/monsters/sealing.ts";
import { write, type Changes } from "./write.ts";

/** What a change to its seals does to a monster's Health and SHP. */
export function sealChanges(monster: Monster, seals: Monster["seals"]): Changes {
  const pools = poolsAfter(monster, seals, worldDefaults());
  return pools ? { "system.health.value": pools.health, "system.shp.value": pools.shp } : {};
}

export function sealsBreaking(_model: MonsterModel): Id[] {
  return [];
}

export async function toggleSeal(model: MonsterModel, id: Id): Promise<void> {
  const { stored } = model;
  const seal = stored.seals[id];
  if (!seal) return;
  const broken = !seal.broken;
  await write(model, { [`system.seals.${id}.broken`]: broken, ...sealChanges(stored, withSeal(stored, id, broken)) });
}
