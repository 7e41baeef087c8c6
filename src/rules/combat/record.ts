import type { PoolRoll } from "../dice/pool.ts";
import type { DelayAction, Fighter, Id, Options } from "../fighter.ts";

/** Dice are named by face: 2 to 6, or the static die. */
export type Die = number | "static";

export interface Attack {
  target: Id;
  attack: Die[];
  damage?: Die[];
  /** Metres. It makes the attack ranged. */
  range?: number;
  /** The first wielded weapon that suits, by default. */
  weapon?: Id;
  /** A weak point of the target. */
  aim?: Id;
}

export interface Declaration {
  by: Id;
  attacks?: Attack[];
  defend?: Die[];
  cover?: Die;
  soak?: Die[];
  delay?: { action: DelayAction; dice: Die[] };
  release?: boolean;
  move?: Die[];
  do?: Die[];
  coop?: { to: Id; die: Die };
  regain?: Die;
  /** A deed: the weapons wielded from now on, this round's attacks included. */
  wield?: Id[];
  /** One deed each. */
  reload?: Id[];
}

/** What the GM has ruled about one attack. */
export interface AttackRuling {
  index: number;
  hit?: boolean;
  /** The damage before the target's wards. */
  damage?: number;
  /** It is not barred by Might. */
  goodIdea?: boolean;
}

export type EventBody =
  | {
      type: "patch";
      fighter: Id;
      set?: Partial<Fighter>;
      unset?: string[];
      /** It is no edit: the actor refused what this blow, or the "resolve", did to it. Undoing that drops the patch too. */
      refused?: string;
    }
  | { type: "damage"; fighter: Id; amount: number; tags?: string[]; id?: string }
  | { type: "join"; fighter: Fighter }
  | { type: "leave"; fighter: Id }
  | {
      type: "override";
      fighter: Id;
      /** A pool rolled, or rolled again, after the order was fixed. */
      roll?: PoolRoll;
      attack?: AttackRuling;
      /** The result of an Aftermath roll, whatever the dice say. */
      result?: { purpose: string; passes: boolean };
      /** A seal whose condition has been met. */
      seal?: Id;
    };

/** Whatever changes a fighter outside the round. */
export type FightEvent = EventBody & {
  at: "roll" | "resolve" | "end";
  /**
   * Places it inside its step. `roll`: 1 if the dice were already rolled. `resolve`: how many declarations came first
   * (all, by default). `end`: how many batches of Aftermath rolls came first (all, by default).
   */
  after?: number;
};

export interface Round {
  rolls: Record<Id, PoolRoll>;
  tieBreaks?: Record<Id, number[]>;
  declarations: Declaration[];
  events?: FightEvent[];
  saves?: Record<Id, number>;
  /** Every other die, by the fighter who rolled it and then by purpose. */
  dice?: Record<Id, Record<string, number[]>>;
}

export interface FightRecord {
  format: 1;
  options?: Options;
  /** The number of the first round, when the record opens in the middle of a fight. */
  firstRound?: number;
  fighters: Fighter[];
  rounds: Round[];
  /** What changed the fighters after the last whole round, and before Rage was paid. */
  closing?: EventBody[];
  rageRolls?: Record<Id, number[]>;
}

export interface RoundResult {
  order: Id[];
  initiative: Record<Id, number>;
  attacks: { by: Id; target: Id; total: number; defense: number; hit: boolean; damage: number }[];
  remaining: Record<Id, number>;
  out: Id[];
}

export interface FightResult {
  rounds: RoundResult[];
  remaining: Record<Id, number>;
  endurance: Record<Id, number>;
}

/** A record's own entry, never one that every object inherits, such as "constructor". */
export function entry<T>(entries: Record<string, T> | undefined, key: string): T | undefined {
  return entries && Object.hasOwn(entries, key) ? entries[key] : undefined;
}
