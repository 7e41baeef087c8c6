import { DEFAULTS } from "../defaults.ts";
import type { SaveKind } from "../model/saves.ts";
import type { FamilyId, RolledDamage, Weapon } from "../model/weapon.ts";
import { HANDS } from "./numbers.ts";

/** The stored `system` of a weapon or ability. A pack source leaves out whatever is at its initial value. */
export interface WeaponSource {
  natural?: boolean;
  family?: FamilyId | null;
  huge?: boolean;
  hands?: number;
  equipped?: boolean;
  quantity?: number;
  ranged?: boolean;
  count?: number;
  attackBonus?: number;
  damageBonus?: number;
  tags?: readonly string[];
  bane?: readonly string[];
  armorCap?: number | null;
  sneak?: number | null;
  rolled?: { formula?: string; cost?: number; reload?: number; hit?: RolledDamage["hit"]; save?: SaveKind };
  uses?: { value?: number; max?: number };
  unloaded?: number;
  /** An ability's kind. */
  kind?: string;
}

export const ROLLED_DEFAULTS = { cost: 1, reload: 0, hit: "attack", save: DEFAULTS.save } as const;

function rolledDamage(source: WeaponSource["rolled"]): RolledDamage | undefined {
  const { formula, cost, reload, hit, save } = { ...ROLLED_DEFAULTS, ...source };
  return formula ? { formula, cost, hit, ...(reload > 0 && { reload }), ...(hit === "save" && { save }) } : undefined;
}

/** An item as the rules see it. What is at the rules' default is left out, so that fight records stay short. */
export function weaponFromSource({ _id, name, system }: { _id: string; name: string; system: WeaponSource }): Weapon {
  const { count = 1, attackBonus, damageBonus, bane = [], armorCap, sneak, uses, unloaded } = system;
  const tags = [...new Set([...(system.tags ?? []), ...(system.kind === "spell" ? ["spell"] : [])])];
  const rolled = rolledDamage(system.rolled);
  const family = system.huge ? "huge" : system.family;
  const stowed = !system.natural && (system.equipped === false || system.quantity === 0);
  return {
    id: _id,
    name,
    ...(family && { family }),
    ...(system.ranged && { ranged: true }),
    ...(count > 1 && { count }),
    ...(attackBonus ? { attackBonus } : {}),
    ...(damageBonus ? { damageBonus } : {}),
    ...(tags.length > 0 && { tags }),
    ...(bane.length > 0 && { bane: [...bane] }),
    ...(armorCap != null && { armorCap }),
    ...(sneak != null && { sneak }),
    ...(rolled && { rolled }),
    ...(uses?.max ? { uses: uses.value ?? 0 } : {}),
    ...(unloaded ? { unloaded } : {}),
    ...(stowed && { stowed }),
    ...(!system.natural && system.hands === HANDS && { twoHanded: true }),
  };
}
