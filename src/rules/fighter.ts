import type { ConditionId } from "./characters/conditions.ts";

export type Id = string;

export const THRESHOLD_MODES = ["perHit", "perRound", "single"] as const;
export type ThresholdMode = (typeof THRESHOLD_MODES)[number];

export const SAVE_KINDS = ["stomach", "reflex", "will"] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];

export const DELAY_ACTIONS = ["attack", "defend", "do"] as const;
export type DelayAction = (typeof DELAY_ACTIONS)[number];

/** Ways to be out of a fight. Each is also a condition on the actor. */
export const FATES = ["dead", "down", "fled"] as const;
export type Fate = (typeof FATES)[number];

/** What a GM can reveal about a monster, besides each ward and seal by its id. `vitality` is SHP or Health. */
export const FACTS = ["vitality", "threshold", "might"] as const;

export const ROLLED_HITS = ["attack", "save", "always"] as const;

/** Damage from a formula instead of Damage dice: a cannon, a spell, a breath. */
export interface RolledDamage {
  formula: string;
  /** Do dice to use it. */
  cost: number;
  /** Do dice to ready it again after each use. */
  reload?: number;
  /** It must hit with Attack dice, allows a save for half, or simply lands. */
  hit: (typeof ROLLED_HITS)[number];
  /** Reflex by default. */
  save?: SaveKind;
}

export interface Weapon {
  id: Id;
  name?: string;
  ranged?: boolean;
  /** Attacks a round with it (or targets, for rolled damage); 1 by default. */
  count?: number;
  attackBonus?: number;
  damageBonus?: number;
  /** Lower-case damage tags. A blow is also `mundane` unless it is `magic` or `spell`. */
  tags?: string[];
  /** Lower-case names or kinds from which every hit takes at least 1 SHP. */
  bane?: string[];
  /** The most armour that counts against it. */
  armorCap?: number;
  /** Damage multiplier against the unaware. */
  sneak?: number;
  rolled?: RolledDamage;
  /** Shots or charges left; unlimited when absent. */
  uses?: number;
  /** Do dice still owed before it can be used again. */
  unloaded?: number;
  /** Carried but not wielded. */
  stowed?: boolean;
  /** Changing to it puts a shield away. */
  twoHanded?: boolean;
}

export const WARD_TYPES = ["immunity", "reduction", "absorption", "weakPoint"] as const;
export const ABSORPTION_PERIODS = ["round", "fight"] as const;

export type Ward = { id: Id; name?: string } & (
  | { type: "immunity"; tags: string[]; bypass?: string[] }
  | { type: "reduction"; amount: number }
  | { type: "absorption"; amount: number; per: (typeof ABSORPTION_PERIODS)[number] }
  /** `penalty` is subtracted from the attack (4 by default); `threshold` is half of THOLD by default. */
  | { type: "weakPoint"; penalty?: number; threshold?: number }
);

export interface Seal {
  id: Id;
  name?: string;
  /** A hit with this damage tag breaks it. Without one, only the GM does. */
  tag?: string;
  /** How much THOLD falls. */
  lowers?: number;
  /** The ward that it lifts. */
  lifts?: Id;
  /** It leaves the creature mortal. */
  mortal?: boolean;
  broken?: boolean;
}

export const TRIGGERS = ["hit", "struck", "lostShp", "failedMorale", "fell", "sealBroke", "roundEnd"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/**
 * `victim` is the one hit (`hit`), the one who struck (`struck`), or else the enemy that the owner last attacked or,
 * failing that, was last struck by.
 */
export const ABILITY_TARGETS = ["victim", "self", "enemies", "allies"] as const;

/** Something a monster does in the Aftermath. It takes no dice. */
export interface Ability {
  id: Id;
  name?: string;
  trigger: Trigger;
  /** `hit`: only with this weapon. */
  weapon?: Id;
  /** `sealBroke`: only this seal. */
  seal?: Id;
  /** `lostShp`: the SHP (or, for a mortal, Health) that must be exceeded this round; 0 by default. */
  moreThan?: number;
  target: (typeof ABILITY_TARGETS)[number];
  /** A dice formula, dealt through the wards. It lands whatever the save, unless `halves` is set. */
  damage?: string;
  tags?: string[];
  /** The save that the target is allowed. With none, the consequence simply happens. */
  save?: SaveKind;
  /** The check target by default. */
  saveTarget?: number;
  /** A successful save halves the damage. */
  halves?: boolean;
  /** Consequence: the target dies. */
  kills?: boolean;
  /** Consequence: a condition, for `rounds` or until it is removed. */
  condition?: ConditionId;
  rounds?: number;
  /** Consequence: the target regains this much Health or SHP, up to `most`. */
  heals?: number;
  /** Consequence: words for the card. A formula in braces, "in {1d3} days", is rolled. */
  note?: string;
  /** The owner must check morale. */
  forcesMorale?: boolean;
  /** `failedMorale`: what becomes of the owner instead of fleeing. */
  instead?: "stays" | "dies";
}

/** An id that is no `ConditionId` is a timed effect whose numbers the caller applies. */
export interface HeldCondition {
  id: string;
  /** Resolves left; it lasts until removed when absent. */
  rounds?: number;
}

export interface Supernatural {
  shp: number;
  /** THOLD before any seal is broken. */
  threshold: number;
  mode?: ThresholdMode;
  /** Sides of the super damage die, when that rule applies to this creature. */
  superDie?: number;
}

export interface Fighter {
  id: Id;
  name?: string;
  side: string;
  /** These numbers already include the fighter's `conditions`. */
  combatDice: number;
  baseAttack: number;
  baseDefense: number;
  armor?: number;
  /** The shield that it holds, and that shield's part of `armor`. */
  shield?: { id: Id; armor: number };
  reduction?: number;
  damageBonus?: number;
  /** Most attacks in a round: 1 by default, or as many as the wielded `weapons` allow. */
  attacks?: number;
  staticDie?: number;
  health?: number;
  /** The Health or SHP that healing cannot pass; what it started with by default. */
  most?: number;
  stomach?: number;
  /** Both default to `stomach`. */
  reflex?: number;
  will?: number;
  endurance?: number;
  rageDebt?: number;
  supernatural?: Supernatural;
  /** Only characters have it: they go down before they die. */
  grit?: number;
  hitDice?: number;
  /** Only fighters who have it check morale. */
  morale?: number;
  might?: number;
  /** Metres a move. */
  move?: number;
  /** Lower-case kinds, for bane weapons. */
  kinds?: string[];
  /** Without a list, the fighter has one plain weapon that serves in melee and at range. */
  weapons?: Weapon[];
  wards?: Ward[];
  seals?: Seal[];
  sealsInOrder?: boolean;
  abilities?: Ability[];
  conditions?: HeldCondition[];
  out?: Fate;
  /** How the tactician plays it. */
  temperament?: string;
  /** Hidden from those who do not own it. */
  hidden?: boolean;
  /** When present, the fighter is a mystery: players know only these `FACTS`, wards and seals. */
  revealed?: string[];
  /** What it brings from the last round, when a record opens in the middle of a fight. */
  carried?: Carried;
}

export interface Carried {
  delayed?: { action: DelayAction; dice: number[] };
  /** Damage taken out of each absorption store that lasts the whole fight. */
  absorbed?: { ward: Id; amount: number }[];
  victim?: Id;
  /** The last of its side's two morale checks that it has made. */
  moraleChecks?: number;
}

export interface Options {
  setCap?: number;
  stomachTarget?: number;
  checkTarget?: number;
  /** Rage dice a fighter may take in one round. */
  rageDice?: number;
  /** A magic weapon takes one hit die with every hit. */
  hitDiceVariant?: boolean;
  /** Might counts when this is set: an attacker more than this far below its target cannot harm it. */
  mightGap?: number;
  /** A fighter in sight leaves the hidden out when it counts its side's losses, so that no check gives one away. */
  moraleBySight?: boolean;
  /** Whoever gets no save goes out as soon as an event fells it, and not only in the Aftermath. */
  fallAtOnce?: boolean;
}
