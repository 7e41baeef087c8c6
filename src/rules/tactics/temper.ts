/** A tactic's weights, each relative to one point of harm done to an enemy. */
export interface Temper {
  /** A point of harm that a declared attack would do to the fighter. */
  caution: number;
  /** A point of harm from enemies who have yet to declare, as a share of `caution`. */
  foresight: number;
  /** A point of worth added to next round's hand. */
  patience: number;
  /** A point of worth added to an ally's hand. */
  giving: number;
  /** The assumed chance that a faster target defends against an attack, when it has the dice to. */
  wariness: number;
  /** The extra worth of harm to a target that an ally has already attacked. */
  ganging: number;
  /** The share of its Endurance that it will risk on Rage dice. */
  fury: number;
  /** A point of harm done or spared by a grapple, a shove, protecting an ally or the ground. */
  guile: number;
  /** The share of its Health at which a mortal monster flees. */
  fleesAt?: number;
  /** It makes one attack with all of its dice and never soaks, as a one-click draft should. */
  simple?: boolean;
  /** An action that it never takes. The balance run measures what each is worth in this way. */
  shuns?: "defend" | "soak" | "do" | "regain" | "grapple" | "shove" | "protect";
}

export const TEMPERS = {
  cunning: {
    caution: 0.9,
    foresight: 0.7,
    patience: 0.75,
    giving: 0.8,
    wariness: 0.2,
    ganging: 0.05,
    fury: 0.7,
    guile: 1,
  },
  savage: { caution: 0, foresight: 0, patience: 0, giving: 0, wariness: 0.1, ganging: 0, fury: 1, guile: 0 },
  guarded: {
    caution: 1.8,
    foresight: 0.8,
    patience: 0.75,
    giving: 0.6,
    wariness: 0.3,
    ganging: 0,
    fury: 0.3,
    guile: 1,
  },
  pack: { caution: 0.6, foresight: 0.4, patience: 0.5, giving: 1.1, wariness: 0.2, ganging: 0.6, fury: 0.7, guile: 0 },
  craven: {
    caution: 4,
    foresight: 0.6,
    patience: 0.5,
    giving: 0.2,
    wariness: 0.1,
    ganging: 0.3,
    fury: 0,
    guile: 0,
    fleesAt: 0.5,
  },
} as const satisfies Record<string, Temper>;

const SIMPLE = { foresight: 0, patience: 0, giving: 0, wariness: 0, ganging: 0, fury: 0, guile: 0, simple: true };

export const DRAFTS = {
  cheapest: { ...SIMPLE, caution: 0 },
  guard: { ...SIMPLE, caution: 1000 },
  best: TEMPERS.cunning,
} as const satisfies Record<string, Temper>;

export type DraftKind = keyof typeof DRAFTS;

export const TACTICS: readonly string[] = ["plain", ...Object.keys(TEMPERS)];

const BY_NAME = new Map<string, Temper>(Object.entries(TEMPERS));

/** An unknown name plays as `cunning`. */
export function temperOf(tactic: string): Temper {
  return BY_NAME.get(tactic) ?? TEMPERS.cunning;
}
