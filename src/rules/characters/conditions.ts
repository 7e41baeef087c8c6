/** What a condition adds to a fighter's numbers. */
export interface Modifiers {
  combatDice?: number;
  attack?: number;
  defense?: number;
  damage?: number;
  saves?: number;
}

/** The conditions that are lasting wounds. */
export const WOUND_IDS = ["gashedArm", "lamed", "crackedRibs", "brokenHead"] as const;
export type WoundId = (typeof WOUND_IDS)[number];

/** The conditions that end with the fight. */
export const FIGHT_CONDITION_IDS = ["held", "prone", "routed"] as const;

export const CONDITION_IDS = [
  "unaware",
  "down",
  "dead",
  "fled",
  "poisoned",
  "raging",
  "blinded",
  "entangled",
  "frightened",
  "stunned",
  "weakened",
  "blessed",
  "doomed",
  ...FIGHT_CONDITION_IDS,
  ...WOUND_IDS,
] as const;
export type ConditionId = (typeof CONDITION_IDS)[number];

/** All house rulings. The engine itself handles unaware, down, dead, fled and routed; `doomed` is only a marker. */
export const CONDITIONS: Record<ConditionId, Modifiers> = {
  unaware: {},
  down: {},
  dead: {},
  fled: {},
  poisoned: { attack: -2, saves: -2 },
  raging: { damage: 2, defense: -2 },
  blinded: { attack: -4, defense: -4 },
  entangled: { attack: -2, defense: -2 },
  frightened: { attack: -2 },
  stunned: { combatDice: -1 },
  weakened: { damage: -2 },
  blessed: { attack: 1, saves: 2 },
  doomed: {},
  held: { defense: -4 },
  prone: { attack: -4 },
  routed: {},
  gashedArm: { attack: -2 },
  lamed: { defense: -2 },
  crackedRibs: { damage: -2 },
  brokenHead: { saves: -2 },
};

export function isCondition(id: string): id is ConditionId {
  return Object.hasOwn(CONDITIONS, id);
}
