import { ROUNDS_IN } from "../harm/seal-clock.ts";
import type { Fighter } from "../model/fighter.ts";
import type { Weapon } from "../model/weapon.ts";
import { wholeHitDice } from "./convert.ts";
import { WORLD_DEFAULTS, type Monster, type WorldDefaults } from "./monster.ts";
import { hasShp, healthOf, monsterNumbers, supernaturalOf } from "./numbers.ts";
import { inOrder, toAbility, toSeal, toWard } from "./parts.ts";

/** A fighter that has no id or side yet. */
export type MonsterFighter = Omit<Fighter, "id" | "side">;

function vitality(monster: Monster, world: WorldDefaults): Pick<Fighter, "health" | "supernatural" | "most"> {
  if (hasShp(monster)) return { supernatural: supernaturalOf(monster, world), most: monster.shp.max };
  const { value, max } = healthOf(monster, world);
  return { health: value, most: max };
}

/** The monster as the fight sees it, before conditions and effects. */
export function monsterFighter(
  monster: Monster,
  { name, weapons = [], world = WORLD_DEFAULTS }: { name?: string; weapons?: Weapon[]; world?: WorldDefaults } = {},
): MonsterFighter {
  const { save, ...numbers } = monsterNumbers(monster);
  const { armor, attacks, morale, kinds, sealsInOrder } = monster;
  const { amount, unit, elapsed } = monster.sealClock;
  const wards = inOrder(monster.wards).map(toWard);
  const seals = inOrder(monster.seals).map((seal) => toSeal(seal, monster.wards));
  const abilities = inOrder(monster.abilities).map(toAbility);
  return {
    ...(name && { name }),
    ...numbers,
    ...vitality(monster, world),
    stomach: save,
    hitDice: monster.supernatural ? monster.shd : wholeHitDice(monster.printed.hitDice),
    move: monster.move,
    temperament: monster.temperament,
    ...(armor && { armor }),
    ...(attacks !== null && { attacks }),
    ...(monster.familiarGround && { staticDie: monster.staticDie }),
    ...(morale !== null && { morale }),
    ...(kinds.length && { kinds: [...kinds] }),
    ...(weapons.length && { weapons }),
    ...(wards.length && { wards }),
    ...(seals.length && { seals, sealsInOrder }),
    ...(seals.some(({ timed }) => timed) && { sealClock: { rounds: amount * ROUNDS_IN[unit], elapsed } }),
    ...(abilities.length && { abilities }),
    ...(world.mystery && { revealed: [...monster.revealed] }),
  };
}
