import type { Weapon } from "../model/weapon.ts";
import type { MonsterSource } from "./monster.ts";

/** The data needed to create a monster actor. */
export interface NewMonster {
  name: string;
  img?: string;
  system: MonsterSource;
  /** Abilities refer to these by id, so each has the id that its item will have. */
  weapons: Weapon[];
}

/** The id of a new monster's weapon: sixteen characters, as Foundry's are. */
export function weaponId(index: number): string {
  return `attack${`${index + 1}`.padStart(10, "0")}`;
}
