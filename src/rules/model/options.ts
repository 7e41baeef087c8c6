import * as v from "valibot";
import { integer, measure, optionalCount, optionalFlag, optionalInteger } from "./values.ts";

export const optionsSchema = v.object({
  setCap: v.optional(integer(1)),
  stomachTarget: optionalInteger,
  checkTarget: optionalInteger,
  /** Rage dice a fighter may take in one round. */
  rageDice: optionalCount,
  /** A magic weapon takes one hit die with every hit. */
  hitDiceVariant: optionalFlag,
  /** Might counts when this is set: an attacker more than this far below its target cannot harm it. */
  mightGap: optionalCount,
  /** A fighter who gets no save goes out as soon as an event fells it, instead of in the Aftermath. */
  fallAtOnce: optionalFlag,
  /** A visible fighter ignores hidden allies when counting its side's losses, so no morale check reveals them. */
  moraleBySight: optionalFlag,
  /** When set, no Rage die may take a fighter's debt above this. */
  rageLimit: optionalCount,
  /** The Defense lost for each point of Rage debt that a fighter brings into a round. */
  rageToll: optionalCount,
  /** Regain needs a round in which the fighter makes no attack. */
  regainAtRest: optionalFlag,
  /** With a shield, Soak needs no Cover die and its dice count double. */
  shieldSoak: optionalFlag,
  /** When set, a giver must be within this many metres of the ally or of the ally's foe. */
  giftReach: v.optional(measure),
  /** What the formula of a spell, a siege engine or an ability is multiplied by. */
  rolledScale: v.optional(integer(1)),
  /** What a weapon's sneak multiplier is multiplied by. */
  sneakScale: v.optional(integer(1)),
  /** A bane weapon's hit that falls short of THOLD adds 1 to its wielder's Rage debt. */
  baneToll: optionalFlag,
  /** Each weapon follows the rule of its family. */
  weaponFamilies: optionalFlag,
  /** A character who fails a Stomach save takes a lasting wound, and seldom dies of the first. */
  lastingWounds: optionalFlag,
  /** Fighters can grapple, shove, protect, flee, use the ground and try stunts. Failed morale routs a monster. */
  manoeuvres: optionalFlag,
});

export interface Options extends v.InferOutput<typeof optionsSchema> {}
