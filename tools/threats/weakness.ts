/** What knowing a monster's weakness is worth, read from its data alone. */
import { weaponFromSource, type WeaponSource } from "../../src/rules/characters/weapon.ts";
import { activeWards, breakSeal } from "../../src/rules/harm/seals.ts";
import type { Weapon } from "../../src/rules/model/weapon.ts";
import { completeMonster, WORLD_DEFAULTS, type MonsterSource } from "../../src/rules/monsters/monster.ts";
import { rescaled } from "../../src/rules/monsters/rescale.ts";
import { monsterFighter, type MonsterFighter } from "../../src/rules/monsters/to-fighter.ts";
import type { RulesetId } from "../../src/rules/rulesets.ts";
import { packDocuments } from "../build/pack-sources.ts";

interface ItemDocument {
  _id: string;
  name: string;
  type: string;
  system: WeaponSource & { price?: number };
}

export interface MonsterDocument {
  _id: string;
  name: string;
  system: MonsterSource;
  items: ItemDocument[];
}

/** A monster as a party meets it, and what that party carries. */
export interface Approach {
  monster: MonsterFighter;
  arms: Weapon[];
  ruleset: RulesetId;
}

const ITEMS = packDocuments("items") as unknown as ItemDocument[];

/** The item pack's hand weapons, cheapest first. */
const ARMOURY = ITEMS.filter(({ type, system }) => type === "weapon" && !system.ranged && !system.rolled?.formula)
  .toSorted((first, second) => (first.system.price ?? 0) - (second.system.price ?? 0))
  .map(weaponFromSource);

export const BESTIARY = packDocuments("bestiary") as unknown as MonsterDocument[];

export function packWeapon(id: string): Weapon {
  const item = ITEMS.find(({ _id }) => _id === id);
  if (!item) throw new Error(`The item pack has no ${id}.`);
  return weaponFromSource(item);
}

export function cheapestWith(tag: string): Weapon {
  const weapon = ARMOURY.find(({ tags }) => tags?.includes(tag));
  if (!weapon) throw new Error(`No hand weapon in the item pack has the tag "${tag}".`);
  return weapon;
}

function fighterOf({ name, system, items }: MonsterDocument, ruleset: RulesetId): MonsterFighter {
  const world = { ...WORLD_DEFAULTS, ruleset, mystery: false };
  return monsterFighter(rescaled(completeMonster(system), ruleset), {
    name,
    weapons: items.map(weaponFromSource),
    world,
  });
}

/** Plain spears, and no idea where to aim. */
export function unprepared(document: MonsterDocument, ruleset: RulesetId): Approach {
  const monster = fighterOf(document, ruleset);
  return {
    monster: { ...monster, wards: monster.wards?.filter(({ type }) => type !== "weakPoint") },
    arms: [],
    ruleset,
  };
}

/**
 * Seals that ask for a deed are broken beforehand. The party carries what the rest ask for, and what passes a ward.
 * Bane weapons are rare, so it has none.
 */
export function prepared(document: MonsterDocument, ruleset: RulesetId): Approach {
  const monster = fighterOf(document, ruleset);
  const seals = monster.seals ?? [];
  for (const seal of seals) if (!seal.tag) breakSeal(monster, seal);
  const bypasses = activeWards(monster).flatMap((ward) => (ward.type === "immunity" && ward.bypass?.[0]) || []);
  const tags = new Set([...seals.flatMap(({ tag }) => tag ?? []), ...bypasses]);
  return { monster, arms: [...tags].map(cheapestWith), ruleset };
}
