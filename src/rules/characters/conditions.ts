/** What a condition adds to a fighter's numbers. */
export interface Modifiers {
  combatDice?: number;
  attack?: number;
  defense?: number;
  damage?: number;
  saves?: number;
}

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
] as const;
export type ConditionId = (typeof CONDITION_IDS)[number];

/** All house rulings. The engine itself handles unaware, down, dead and fled; `doomed` is only a marker. */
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
};

export function isCondition(id: string): id is ConditionId {
  return Object.hasOwn(CONDITIONS, id);
}
