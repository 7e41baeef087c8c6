import type { Temperament } from "../monster.ts";
import type { StoredAbility } from "../parts.ts";

/** Something that hurts or unbinds a creature, and the clue that leads to it. */
interface Secret {
  /** The name of its seal. */
  seal: string;
  /** For the GM. */
  text: string;
  clue: string;
}

/** The stuff that one kind of foe is made from. The forge draws from each list. */
export interface Theme {
  /** The halves of a name. */
  starts: string[];
  ends: string[];
  titles: string[];
  shapes: { img: string; look: string; blows: [first: string, second: string] }[];
  kinds: string[];
  habitats: string[];
  temperament: Temperament;
  signs: string[];
  /** The names of its wards, and of the place where it is soft. */
  hide: string;
  shroud: string;
  softSpot: string;
  /** The damage tag of its great attack, from which it is itself immune. */
  element: string;
  greatAttack: string;
  /** One follows its first weapon's hit. */
  riders: Partial<StoredAbility>[];
  /** From rank B it also has this. */
  power: Partial<StoredAbility>;
  /** A hit with the `tag` breaks this seal. */
  banes: (Secret & { tag: string })[];
  /** The GM breaks this seal when the players have done the deed. */
  rites: Secret[];
}
