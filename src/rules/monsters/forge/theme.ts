import type { Temperament } from "../monster.ts";
import type { StoredAbility } from "../parts.ts";

/** A way to break one of a creature's seals, and the clue that leads to it. */
interface Secret {
  /** The name of its seal. */
  seal: string;
  /** For the GM. */
  text: string;
  clue: string;
}

/** The tables for one kind of foe. The forge draws from each list. */
export interface Theme {
  /** The first and second halves of a name. */
  starts: string[];
  ends: string[];
  titles: string[];
  shapes: { img: string; look: string; blows: [first: string, second: string] }[];
  kinds: string[];
  habitats: string[];
  temperament: Temperament;
  signs: string[];
  /** The names of its reduction ward, its absorption ward and its weak point. */
  hide: string;
  shroud: string;
  softSpot: string;
  /** The damage tag of its great attack, to which it is itself immune. */
  element: string;
  greatAttack: string;
  /** One of these is picked, and triggers when its first weapon hits. */
  riders: Partial<StoredAbility>[];
  /** An extra ability, from rank B up. */
  power: Partial<StoredAbility>;
  /** A hit with the `tag` breaks this seal. */
  banes: (Secret & { tag: string })[];
  /** The GM breaks this seal when the players have performed the rite. */
  rites: Secret[];
}
